import { formatPath } from '../../../core/json.ts';
import { code } from '../../../core/wording.ts';
import { fixFrom, renameKey } from '../../../input/edits.ts';
import { crdRule } from '../../findings/cause-rule.ts';
import { unknownKeyRemedy } from '../../findings/unknown-keys.ts';

export default crdRule({
  id: 'structural-crds/unknown-keyword',
  severity: 'warning',
  summary: 'A key that the server does not know, and drops.',
  clause: 'decoding',
  remedy: 'Correct its spelling, or remove it.',
  inGo: 'Look in the patch that is applied after `controller-gen crd`, which writes only known keys.',
  *inspect({ manifest, droppedKeys, undecodable, quoted }) {
    const refused = new Set([...undecodable, ...quoted].map(({ path }) => formatPath(path)));
    for (const { path, likely, hint, passesStrict } of droppedKeys) {
      if (refused.has(formatPath(path))) continue;
      const strict = passesStrict
        ? ', whatever applies the CRD'
        : ' under `oc apply`. `kubectl apply` and server-side apply refuse the CRD instead';
      const guess = likely ? ` It looks like ${code(likely)}.` : '';
      yield {
        path,
        code: passesStrict ? 'always-dropped' : 'refused-if-strict',
        message: `The server does not know ${code(String(path.at(-1)))} here, and drops it${strict}.${guess}`,
        remedy: unknownKeyRemedy({ likely, hint }),
        fixes: likely ? fixFrom(`Rename it to ${code(likely)}`, false, renameKey(manifest, path, likely)) : [],
      };
    }
  },
});
