import type { Rule } from '../../../core/convention.ts';
import { code, list } from '../../../core/wording.ts';
import { DELETE } from '../../../platform/annotations.ts';
import { FEATURE_SET, PROFILES_IN_USE } from '../../../platform/payload/inclusion.ts';
import type { Analysis } from '../../profiles/analysis.ts';
import { addProfileFix, atAnnotation, profileLine, theObject } from '../../profiles/problems.ts';

export default {
  id: 'naming/profile-dropped',
  severity: 'warning',
  summary: 'A change after which clusters that got a release manifest skip it.',
  clause: 'profiles',
  *find({ manifests }) {
    for (const { manifest, dropped, isDeletion } of manifests) {
      if (isDeletion || dropped.length === 0) continue;
      const profiles = dropped.map(({ profile }) => profile);
      const isNarrowed = dropped.every(({ byFeatureSet }) => byFeatureSet);
      const [left, clusters] = isNarrowed
        ? ['the feature set `Default`', 'ordinary clusters']
        : [list(profiles.map(code)), list(profiles.map((each) => PROFILES_IN_USE.get(each) ?? each))];
      yield {
        ...atAnnotation(manifest, isNarrowed ? FEATURE_SET : undefined),
        code: isNarrowed ? 'feature-set' : 'profile',
        message: `The ${theObject(manifest)} is no longer in ${left}, so ${clusters} skip it. Upgraded ones keep the old object and never update it, and fresh ones have none.`,
        remedy: `Put back ${isNarrowed ? '`Default`' : list(profiles.map(profileLine))}. To take the object off those clusters, ship a copy for them with \`${DELETE}: "true"\`.`,
        fixes: isNarrowed ? [] : profiles.flatMap((each) => addProfileFix(`Put back \`${each}\``, manifest, each)),
      };
    }
  },
} satisfies Rule<Analysis>;
