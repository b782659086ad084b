import type { VerdictBase } from '../core/types.ts';

export interface CrdVerdict extends VerdictBase {
  type: 'crd';
}

export interface ResourceVerdict extends VerdictBase {
  type: 'resource';
}
