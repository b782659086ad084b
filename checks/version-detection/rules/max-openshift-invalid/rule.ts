import type { Problem, Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import { fixFrom } from '../../../input/edits.ts';
import type { Analysis, LostLimit, MaxEntry } from '../../analysis.ts';
import { rewriteFix } from '../../fixes.ts';
import { OLM } from '../../wording.ts';

const EXAMPLE = '`[{"type": "olm.maxOpenShiftVersion", "value": "4.18"}]`';

function* judgeValue(entry: MaxEntry): Generator<Problem> {
  const { site, value, v0, meant, shortenedFrom } = entry;
  if (v0 === undefined) {
    yield {
      ...site,
      message: `${OLM} cannot read \`olm.maxOpenShiftVersion\` ${code(value.text)}, so it blocks every minor update of the cluster.`,
      remedy: `Write a major and a minor version only, such as \`"${meant ?? '4.18'}"\`.`,
      fixes: rewriteFix(entry, meant, false),
    };
  } else if (shortenedFrom) {
    yield {
      ...site,
      message: `Unquoted, ${code(shortenedFrom)} is the number ${value.text}, so the operator blocks the cluster's minor updates from ${v0} on.`,
      remedy: 'Put it in quotes.',
      fixes: rewriteFix(entry, shortenedFrom, true),
    };
  }
}

function describeLost({ site, why, name, namesLimit, edits }: LostLimit): Problem {
  if (why === 'broken-json' || why === 'not-a-string') {
    const fault =
      why === 'broken-json'
        ? 'is not a JSON list of properties, so it is ignored'
        : 'is not a string, so it cannot be read';
    return {
      ...site,
      severity: namesLimit ? 'error' : 'warning',
      message: `${code(name)} ${fault}${namesLimit ? ', and the limit in it holds back no update' : ''}.`,
      remedy: `Write one string that holds JSON, such as ${EXAMPLE}.`,
    };
  }
  return {
    ...site,
    severity: 'warning',
    message: `${OLM} does not read ${why === 'own-annotation' ? 'the annotation' : 'a property of type'} ${code(name)}, so it holds back no update.`,
    remedy: `Set the annotation \`olm.properties\` to a list such as ${EXAMPLE}.`,
    fixes: fixFrom('Name it `olm.maxOpenShiftVersion`', false, edits),
  };
}

export default {
  id: 'version-detection/max-openshift-invalid',
  severity: 'error',
  summary: 'An `olm.maxOpenShiftVersion` that blocks every minor update, or that OLM ignores.',
  clause: 'max-openshift-version',
  *find({ maxes, decoded }) {
    for (const max of maxes) {
      const [first, second] = max.entries;
      if (first && second) {
        yield {
          ...second.site,
          message: `\`olm.maxOpenShiftVersion\` is set to both ${code(first.value.text)} and ${code(second.value.text)}, which blocks every minor update of the cluster.`,
          remedy: "Keep one. The ClusterServiceVersion's annotation and `metadata/properties.yaml` are read together.",
        };
      } else if (first) yield* judgeValue(first);
      yield* max.lost.map(describeLost);
    }
    yield* decoded('max-openshift-invalid');
  },
} satisfies Rule<Analysis>;
