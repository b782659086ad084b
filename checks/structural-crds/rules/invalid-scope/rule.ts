import { stringAt } from '../../../core/json.ts';
import { code } from '../../../core/wording.ts';
import { fixFrom, setField } from '../../../input/edits.ts';
import { causeRule } from '../../findings/cause-rule.ts';

const SCOPES = ['Namespaced', 'Cluster'];

export default causeRule({
  id: 'structural-crds/invalid-scope',
  severity: 'error',
  summary: 'A `scope` that is not `Namespaced` or `Cluster`.',
  clause: 'definition',
  messages: {
    'scope-missing': 'The CRD has no `spec.scope`.',
    'scope-unknown': ({ value }) => `${code(value)} is not a scope.`,
  },
  remedy: 'Set `spec.scope` to `Namespaced` or `Cluster`.',
  inGo: 'Use `+kubebuilder:resource:scope=Cluster`, or leave it out for `Namespaced`.',
  fixes({ path }, manifest) {
    const written = stringAt(manifest.value, ...path)?.toLowerCase() ?? '';
    const meant = SCOPES.filter((scope) => written.startsWith(scope.toLowerCase().slice(0, 5)));
    return (meant.length > 0 ? meant : SCOPES).flatMap((scope) =>
      fixFrom(`Write \`${scope}\``, written === scope.toLowerCase(), setField(manifest, path, scope)),
    );
  },
});
