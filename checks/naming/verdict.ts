import type { VerdictBase } from '../core/types.ts';

export interface NameVerdict extends VerdictBase {
  type: 'name';
}
