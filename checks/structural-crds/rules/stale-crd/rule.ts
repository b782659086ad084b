import type { Rule } from '../../../core/convention.ts';
import { formatPath, isObject, type Json, listAt, type Path, stringAt } from '../../../core/json.ts';
import { code, count, list } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import type { Difference } from '../../go-types/crd/differences.ts';

/** The resource's field that a path in a schema leads to, and the keyword after it, if any. */
function fieldAndKeyword(path: Path): [field: string, keyword: string] {
  let [field, at] = ['', 5];
  for (; at < path.length; at++) {
    if (path[at] === 'properties') field += `.${path[++at]}`;
    else if (path[at] === 'items' || path[at] === 'additionalProperties') field += '[*]';
    else break;
  }
  return [field.slice(1), formatPath(path.slice(at))];
}

function shown(value: Json | undefined): string | undefined {
  return isObject(value) || listAt(value).some(isObject)
    ? undefined
    : code(typeof value === 'string' ? value : JSON.stringify(value));
}

function describe({ path, generated, committed, type }: Difference): string {
  const [field, keyword] =
    path[3] === 'schema' ? fieldAndKeyword(path) : ['', formatPath(path.slice(path[1] === 'versions' ? 3 : 1))];
  const version = `the version ${code(stringAt(generated ?? committed, 'name') ?? '')}`;
  const subject =
    field && keyword ? `${code(keyword)} of ${code(field)}` : field || keyword ? code(field || keyword) : version;
  if (type) return `${field ? subject : 'its root'} lacks the fields of ${code(type.name)}`;
  if (committed === undefined) return `it lacks ${subject}`;
  if (generated === undefined) return `it still has ${subject}`;
  const [ours, theirs] = [shown(generated), shown(committed)];
  return ours && theirs ? `${subject} is ${theirs} there and ${ours} here` : `${subject} differs`;
}

export default {
  id: 'structural-crds/stale-crd',
  severity: 'warning',
  summary: 'A committed CRD that no longer matches its Go types.',
  clause: 'from-go',
  *find({ goTypes }) {
    for (const { manifest, committed, failures } of goTypes?.crds ?? []) {
      const [first] = committed?.differences ?? [];
      if (!committed || !first || failures.length > 0) continue;
      const { differences, manifest: copy } = committed;
      const more =
        differences.length > 3
          ? [`there ${differences.length > 4 ? 'are' : 'is'} ${count(differences.length - 3, 'more difference')}`]
          : [];
      yield {
        at: manifest.keySpan(first.path),
        alsoAt: [copy.keySpan(first.committedPath)],
        object: manifest.ref,
        message: `${code(copy.source.name)} is not what controller-gen makes of these types: ${list([...differences.slice(0, 3).map(describe), ...more])}.`,
        remedy:
          'Generate the CRD again, usually with `make manifests`, and commit it. If the CRD was edited by hand, make that change in the Go.',
      };
    }
  },
} satisfies Rule<Analysis>;
