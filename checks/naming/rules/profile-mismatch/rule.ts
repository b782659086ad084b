import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import { CAPABILITY } from '../../../platform/appliers.ts';
import { PROFILE_PREFIX, PROFILES_IN_USE } from '../../../platform/payload/inclusion.ts';
import type { Analysis, Lacking } from '../../profiles/analysis.ts';
import { addProfileFix, atAnnotation, profileLine, theObject } from '../../profiles/problems.ts';

const WORDS: Record<Lacking['reason'], (name: string, kind: string) => [clusters: string, remedy: string]> = {
  profile: (name, kind) => [
    PROFILES_IN_USE.get(name) ?? name,
    `Add ${profileLine(name)} to the ${kind}, or take it off the Deployment.`,
  ],
  capability: (name, kind) => [
    `clusters without the capability ${code(name)}`,
    `Give the Deployment the same \`${CAPABILITY}\`, or take it off the ${kind}.`,
  ],
  'feature-set': (name, kind) => [
    `clusters with the feature set ${code(name)}`,
    `Give the Deployment and the ${kind} the same feature sets.`,
  ],
};

export default {
  id: 'naming/profile-mismatch',
  severity: 'warning',
  summary: 'A Deployment that some clusters get without the Namespace or ServiceAccount shipped beside it.',
  clause: 'profiles',
  find: ({ manifests }) =>
    manifests.flatMap(({ manifest, lacking }) =>
      lacking.map(({ needed, reason, name }) => {
        const { kind } = needed.ref;
        const [clusters, remedy] = WORDS[reason](name, kind);
        const outcome = kind === 'Namespace' ? 'the Deployment cannot be created' : 'its pods cannot be created';
        return {
          ...atAnnotation(manifest, reason === 'profile' ? PROFILE_PREFIX + name : undefined),
          code: reason,
          message: `On ${clusters}, this Deployment is applied and its ${theObject(needed)} is skipped. Unless something else creates that, ${outcome}, and the install or update stops.`,
          remedy,
          fixes: reason === 'profile' ? addProfileFix(`Add the profile to the ${kind}`, needed, name) : [],
        };
      }),
    ),
} satisfies Rule<Analysis>;
