import type { Convention } from '../core/convention.ts';
import type { CrdVerdict, ResourceVerdict } from './verdict.ts';

export const structuralCrds: Convention<CrdVerdict | ResourceVerdict> = {
  slug: 'structural-crds',
  rules: [],
  run: async () => undefined,
};
