import type { Convention } from '../core/convention.ts';
import type { UpgradeVerdict } from './verdict.ts';

export const labelRemoval: Convention<UpgradeVerdict> = {
  slug: 'label-removal',
  rules: [],
  run: async () => undefined,
};
