import type { Applier } from '../core/types.ts';
import type { FieldOwner } from './analysis.ts';

/** The applier that a `managedFields` entry stands for. library-go writes under each operator's own name. */
export function applierOf({ manager, operation }: FieldOwner): Applier | undefined {
  if (manager === 'cluster-version-operator') return 'cvo';
  if (manager === 'kubectl-client-side-apply') return 'client-side';
  return manager === 'kubectl' && operation === 'Apply' ? 'server-side' : undefined;
}
