import type { Rule } from '../core/convention.ts';
import type { Analysis } from './profiles/analysis.ts';
import missingProfile from './rules/missing-profile/rule.ts';
import profileDropped from './rules/profile-dropped/rule.ts';
import profileMismatch from './rules/profile-mismatch/rule.ts';
import skippedDeletion from './rules/skipped-deletion/rule.ts';
import skippedManifest from './rules/skipped-manifest/rule.ts';

export const rules: Rule<Analysis>[] = [
  missingProfile,
  skippedManifest,
  skippedDeletion,
  profileDropped,
  profileMismatch,
];
