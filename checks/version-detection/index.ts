import type { Convention } from '../core/convention.ts';
import type { BundleVerdict } from './verdict.ts';

export const versionDetection: Convention<BundleVerdict> = {
  slug: 'version-detection',
  rules: [],
  run: async () => undefined,
};
