import type { VerdictBase } from '../core/types.ts';

export interface UpgradeVerdict extends VerdictBase {
  type: 'upgrade';
}
