import type { Problem, Rule } from '../../../core/convention.ts';
import { formatPath, isObject, type Json, type Path, stringAt, valueAt } from '../../../core/json.ts';
import { code } from '../../../core/wording.ts';
import type { Manifest } from '../../../core/workspace.ts';
import { fixFrom, setField } from '../../../input/edits.ts';
import { hasPlaceholder } from '../../../input/placeholders.ts';
import type { Analysis } from '../../analysis.ts';

const CONDITIONS = ['status', 'conditions'];
const STATUSES = ['True', 'False', 'Unknown'];

function problemAt(manifest: Manifest, path: Path, message: string, remedy: string): Problem {
  return { at: manifest.valueSpan(path), object: manifest.ref, path: formatPath(path), message, remedy };
}

function describeStatus(status: Json | undefined): string {
  if (status === undefined || status === null) return 'has no `status`, so the API server refuses it';
  if (typeof status === 'boolean') return 'has a boolean `status`, which the API server refuses: YAML needs the quotes';
  if (typeof status !== 'string') return 'has a `status` that is not a string, so the API server refuses it';
  return `has the status ${code(status)}, which the cluster takes for neither True nor False`;
}

function* statusProblems(manifest: Manifest, condition: Path, subject: string): Generator<Problem> {
  const path = [...condition, 'status'];
  const status = valueAt(manifest.value, ...path);
  if (STATUSES.some((valid) => valid === status) || hasPlaceholder(status)) return;
  const written = typeof status === 'object' ? '' : String(status).toLowerCase();
  const meant = STATUSES.find((valid) => valid.toLowerCase() === written);
  const remedy = 'Write one of the strings `"True"`, `"False"` and `"Unknown"`.';
  yield {
    ...problemAt(manifest, path, `${subject} ${describeStatus(status)}.`, remedy),
    fixes: meant ? fixFrom(`Write "${meant}"`, true, setField(manifest, path, meant)) : [],
  };
}

function* problemsOf(manifest: Manifest): Generator<Problem> {
  const conditions = valueAt(manifest.value, ...CONDITIONS) ?? [];
  if (!Array.isArray(conditions)) {
    yield problemAt(
      manifest,
      CONDITIONS,
      '`status.conditions` is not a list.',
      'Write one list item for each condition.',
    );
    return;
  }
  const seen = new Set<string>();
  for (const [index, condition] of conditions.entries()) {
    const path = [...CONDITIONS, index];
    const type = stringAt(condition, 'type');
    const subject = type ? `The ${code(type)} condition` : 'This condition';
    if (!type) {
      yield problemAt(
        manifest,
        path,
        `${subject} has no \`type\`, so the API server refuses it.`,
        'Give it a `type`, such as `Available`.',
      );
    } else if (seen.has(type)) {
      yield problemAt(
        manifest,
        [...path, 'type'],
        `${subject} is listed twice, so readers may disagree on its status.`,
        'Keep one entry for each type, and update it in place.',
      );
    } else seen.add(type);
    if (!isObject(condition)) continue;
    yield* statusProblems(manifest, path, subject);
    if (!valueAt(condition, 'lastTransitionTime')) {
      yield problemAt(
        manifest,
        [...path, 'lastTransitionTime'],
        `${subject} has no \`lastTransitionTime\`, which the API server requires.`,
        'Set it to the time at which `status` last changed.',
      );
    }
  }
}

export default {
  id: 'available/malformed-condition',
  severity: 'error',
  summary: 'A condition with an invalid status, a repeated type or no transition time.',
  clause: 'condition-fields',
  find: ({ liveObjects }) => liveObjects.flatMap((manifest) => [...problemsOf(manifest)]),
} satisfies Rule<Analysis>;
