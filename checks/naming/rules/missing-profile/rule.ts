import type { Rule } from '../../../core/convention.ts';
import { DEFAULT_PROFILE, PROFILE_PREFIX } from '../../../platform/payload/inclusion.ts';
import type { Analysis } from '../../profiles/analysis.ts';
import { addProfileFix, atAnnotation, profileLine, theObject } from '../../profiles/problems.ts';

export default {
  id: 'naming/missing-profile',
  severity: 'warning',
  summary: 'A release manifest that is in no cluster profile.',
  clause: 'profiles',
  find: ({ manifests }) =>
    manifests
      .filter(({ lacksProfile, isDeletion }) => lacksProfile && !isDeletion)
      .map(({ manifest }) => {
        const outcome =
          manifest.ref.kind === 'ClusterOperator'
            ? 'no install or update waits for the operator'
            : 'none has the object';
        return {
          ...atAnnotation(manifest),
          message: `The ${theObject(manifest)} has no \`${PROFILE_PREFIX}\` annotation set to \`"true"\`. Every cluster skips the manifest without a word, so ${outcome}.`,
          remedy: `Add ${profileLine(DEFAULT_PROFILE)}, and likewise each other profile that the operator runs in.`,
          fixes: addProfileFix('Add the default profile', manifest, DEFAULT_PROFILE),
        };
      }),
} satisfies Rule<Analysis>;
