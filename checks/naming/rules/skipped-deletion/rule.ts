import type { Rule } from '../../../core/convention.ts';
import { list } from '../../../core/wording.ts';
import { DELETE } from '../../../platform/annotations.ts';
import { DEFAULT_PROFILE, PROFILES_IN_USE } from '../../../platform/payload/inclusion.ts';
import type { Analysis } from '../../profiles/analysis.ts';
import { addProfileFix, atAnnotation, profileLine, theObject } from '../../profiles/problems.ts';

export default {
  id: 'naming/skipped-deletion',
  severity: 'warning',
  summary: 'A manifest for deletion that clusters which have the object skip.',
  clause: 'profiles',
  *find({ manifests }) {
    for (const { manifest, isDeletion, lacksProfile, dropped } of manifests) {
      if (!isDeletion || !(lacksProfile || dropped.length > 0)) continue;
      const profiles = lacksProfile ? [DEFAULT_PROFILE] : dropped.map(({ profile }) => profile);
      const clusters = lacksProfile ? 'all clusters' : list(profiles.map((each) => PROFILES_IN_USE.get(each) ?? each));
      const isNarrowed = dropped.some(({ byFeatureSet }) => byFeatureSet);
      yield {
        ...atAnnotation(manifest, DELETE),
        message: `This should delete the ${theObject(manifest)}, but ${clusters} skip the manifest, as it does not name their ${isNarrowed ? 'feature set' : 'profile'}. The object stays on them.`,
        remedy: `Keep the annotations of the manifest that created the object${isNarrowed ? '' : `, such as ${list(profiles.map(profileLine))}`}.`,
        fixes: isNarrowed ? [] : profiles.flatMap((profile) => addProfileFix(`Add \`${profile}\``, manifest, profile)),
      };
    }
  },
} satisfies Rule<Analysis>;
