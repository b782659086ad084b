import { code } from '../../../core/wording.ts';
import { crdRule } from '../../findings/cause-rule.ts';

export default crdRule({
  id: 'structural-crds/name-conflict',
  severity: 'warning',
  summary: 'A kind, plural or short name that another CRD of the same group has too.',
  clause: 'definition',
  remedy: 'Give one of the two another name.',
  inGo: 'Change `shortName`, `singular` or `path` in `+kubebuilder:resource` on one of the two types.',
  *inspect({ manifest, nameConflict }) {
    if (!nameConflict) return;
    const { name, path, other } = nameConflict;
    const message = `The name ${code(name)} also belongs to ${code(other)}. The server accepts both CRDs, but never serves the one that it gets second.`;
    yield { path, at: manifest.valueSpan(path), message };
  },
});
