import type { VerdictBase } from '../core/types.ts';

export interface OperatorVerdict extends VerdictBase {
  type: 'operator';
}
