import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { replaceApi } from '../../fixes.ts';

export default {
  id: 'version-detection/native-api-unknown',
  severity: 'error',
  summary: 'A native API in a built-in group that never existed.',
  clause: 'native-apis',
  *find({ bundles }) {
    for (const need of bundles.flatMap(({ neededApis }) => neededApis)) {
      const { via, site, name, availability, instead } = need;
      if (via !== 'nativeAPIs' || availability.type !== 'nonexistent') continue;
      yield availability.couldBeNewer
        ? {
            ...site,
            severity: 'note',
            message: `No known release serves ${code(name)}. Cannot tell whether a newer one does.`,
            remedy: `Look for it in \`oc api-resources\`.${instead ? ` The known one is ${code(instead.name)}.` : ''}`,
          }
        : {
            ...site,
            message: `No release has ever served ${code(name)}, so the operator stays Pending on every cluster.`,
            remedy: `${instead ? `Write ${code(instead.name)}` : 'Copy it from `oc api-resources`'}. The kind is singular and case-sensitive, and the core group is \`""\`.`,
            fixes: replaceApi(need),
          };
    }
  },
} satisfies Rule<Analysis>;
