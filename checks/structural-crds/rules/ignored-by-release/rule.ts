import { groupBy } from '../../../core/collections.ts';
import { code, count } from '../../../core/wording.ts';
import { firstServerThat, releaseName } from '../../../platform/releases/server-profile.ts';
import { crdRule } from '../../findings/cause-rule.ts';
import { admittedAnswers, hasFloor, raisedFloor } from '../../findings/supported.ts';
import { NEWER_KEYS, type NewerKey } from '../../model/decoding/keywords.ts';

const WITHOUT: Record<NewerKey, string> = {
  'x-kubernetes-map-type': 'Server-side apply merges the map key by key there.',
  deprecated: 'Clients get no warning there.',
  deprecationWarning: 'Clients get no warning there.',
  'x-kubernetes-validations': 'No rule runs there, so invalid resources are stored.',
  messageExpression: "Users see the rule's `message` there, or else the rule itself.",
  reason: 'Clients get the reason `FieldValueInvalid` there.',
  fieldPath: "The error names the rule's own field there.",
  optionalOldSelf: 'The rule does not run there unless there is an old value.',
  selectableFields: '`--field-selector` fails on these fields there.',
};

export default crdRule({
  id: 'structural-crds/ignored-by-release',
  severity: 'warning',
  summary: 'Something in a CRD that an older release accepts and then drops.',
  clause: 'older-releases',
  remedy:
    'Make sure that your operator works without it on that release. `kubectl apply` and server-side apply can refuse the key there.',
  *inspect(crd) {
    const { releases, target, server } = crd;
    const chosen = target && releases.answers.find((answer) => answer.server === server);
    const reported = new Set<NewerKey>();
    for (const answer of [...(chosen ? [chosen] : []), ...(hasFloor(crd) ? admittedAnswers(crd) : [])]) {
      for (const [key, [first, ...others]] of groupBy(answer.dropped, ({ key }) => key)) {
        if (!first || answer.causes.length > 0 || reported.size === reported.add(key).size) continue;
        const from = firstServerThat(NEWER_KEYS[key].kept);
        const isChosen = target && answer === chosen;
        const who = isChosen ? releaseName(target) : `The bundle admits ${releaseName(answer.server)}, which`;
        const more = others.length > 0 ? `, here and in ${count(others.length, 'other place')}` : '';
        const message = `${who} drops ${code(key)}${more}. ${WITHOUT[key]} It works from ${releaseName(from)} on.`;
        yield { path: first.at(key), message, otherWay: isChosen ? undefined : raisedFloor(crd, from) };
      }
    }
  },
});
