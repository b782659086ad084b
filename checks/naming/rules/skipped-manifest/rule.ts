import type { Rule } from '../../../core/convention.ts';
import { likelyName } from '../../../core/likely-name.ts';
import { code, list } from '../../../core/wording.ts';
import { concernsOneProfile, FEATURE_SET, type Obstacle } from '../../../platform/payload/inclusion.ts';
import type { Analysis } from '../../profiles/analysis.ts';
import { atAnnotation, theObject } from '../../profiles/problems.ts';

function instead({ word, known = [] }: Obstacle, otherwise: string): string {
  const meant = known.find((each) => each.toLowerCase() === word.trim().toLowerCase()) ?? likelyName(word, known);
  return meant ? `Write exactly ${code(meant)}.` : otherwise;
}

const WORDS: Record<Obstacle['code'], (obstacle: Obstacle) => [found: string, remedy: string]> = {
  'profile-value': ({ word }) => [
    `Only \`"true"\` names a profile, and ${code(JSON.stringify(word))} does not`,
    'Write `"true"`.',
  ],
  'unknown-profile': (obstacle) => [
    `${code(obstacle.word)} is no profile that the checker knows`,
    instead(obstacle, `Name ${list(obstacle.known?.slice(0, 2).map(code) ?? [], 'or')}.`),
  ],
  'unknown-capability': (obstacle) => [
    `${code(obstacle.word)} is no capability that the checker knows`,
    instead(
      obstacle,
      'Join several with `+`. A new one must first be in openshift/api, and the cluster-version operator built with it.',
    ),
  ],
  'unknown-feature-set': (obstacle) => [
    `${code(JSON.stringify(obstacle.word))} is no feature set`,
    instead(obstacle, `Name ${list(obstacle.known?.map(code) ?? [], 'or')}, with commas and no spaces between them.`),
  ],
  'set-and-gate': () => [
    'A manifest may name feature sets or feature gates, and this names both',
    'Keep one of the two annotations.',
  ],
  'set-as-gate': ({ word }) => [
    `${code(word)} is a feature set, and no gate of that name is ever on`,
    `Name it in \`${FEATURE_SET}\`.`,
  ],
  'gate-on-and-off': ({ word }) => [`The gate ${code(word)} would have to be both on and off`, 'Keep one of the two.'],
  'major-version-kind': () => ['Only a CRD or a FeatureGate may name major versions', 'Remove the annotation.'],
};

export default {
  id: 'naming/skipped-manifest',
  severity: 'warning',
  summary: 'A profile, capability, feature set or feature gate that no cluster can match.',
  clause: 'profiles',
  find: ({ manifests }) =>
    manifests.flatMap(({ manifest, obstacles }) =>
      obstacles.map((obstacle) => {
        const [found, remedy] = WORDS[obstacle.code](obstacle);
        const outcome = concernsOneProfile(obstacle)
          ? 'This line brings no cluster'
          : 'Without a word, every cluster skips';
        return {
          ...atAnnotation(manifest, obstacle.key),
          code: obstacle.code,
          message: `${found}. ${outcome} the ${theObject(manifest)}.`,
          remedy,
        };
      }),
    ),
} satisfies Rule<Analysis>;
