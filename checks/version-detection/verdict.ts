import type { VerdictBase } from '../core/types.ts';

export interface BundleVerdict extends VerdictBase {
  type: 'bundle';
}
