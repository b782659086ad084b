import { groupBy } from '../../../core/collections.ts';
import type { Problem, Rule } from '../../../core/convention.ts';
import { code, count, list } from '../../../core/wording.ts';
import type { Manifest } from '../../../core/workspace.ts';
import type { InputAnalysis, Unpaired } from '../../reading.ts';

/** Past this, the objects of one input that resemble nothing share a finding: it is a listing, such as `oc get ns`. */
const MOST_SINGLY = 10;

const ageOf = ({ source }: Manifest): string => (source.role === 'live' ? 'live' : 'old');

function identityFields({ group, ref }: Manifest): [field: string, value: string][] {
  return Object.entries({ 'API group': group, kind: ref.kind, namespace: ref.namespace, name: ref.name });
}

function differences(old: Manifest, nearest: Manifest): string[] {
  const theirs = new Map(identityFields(nearest));
  return identityFields(old).flatMap(([field, own]) => {
    const other = theirs.get(field);
    if (other === own) return [];
    return `${other ? `the ${field} ${code(other)}` : `no ${field}`} where this has ${own ? code(own) : 'none'}`;
  });
}

function explain({ manifest, nearest }: Unpaired): Pick<Problem, 'message' | 'remedy'> {
  const { kind, name } = manifest.ref;
  const found = `The ${ageOf(manifest)} ${code(kind)} ${name ? code(name) : 'without a name'} was not compared with anything.`;
  if (!nearest) {
    return {
      message: `${found} No new manifest has its kind, namespace and name.`,
      remedy: 'Give its new manifest too. If it has none any more, leave this object out.',
    };
  }
  const place = code(nearest.source.name);
  if (kind === 'ClusterServiceVersion') {
    return {
      message: `${found} It is not an earlier version of the package of ${code(nearest.ref.name)}, in ${place}.`,
      remedy: 'Give a lower version of the same package as the old one. If old and new are mixed up, swap them.',
    };
  }
  const differing = differences(manifest, nearest);
  return differing.length === 0
    ? {
        message: `${found} Another ${ageOf(manifest)} copy of it is a closer match for ${place}.`,
        remedy: 'Give only the copy that the cluster has, or give each old input its revision.',
      }
    : {
        message: `${found} The nearest new manifest, in ${place}, has ${list(differing)}.`,
        remedy: 'If they are the same object, make that agree on both sides. If they are not, leave this one out.',
      };
}

function* problemsIn(unpaired: Unpaired[]): Generator<Problem> {
  const unlike = unpaired.filter(({ nearest }) => !nearest);
  const folded = new Set(unlike.length > MOST_SINGLY ? unlike.slice(1) : []);
  for (const each of unpaired.filter((one) => !folded.has(one))) {
    const { manifest } = each;
    const { message, remedy } = explain(each);
    const more =
      each === unlike[0] && folded.size > 0 ? ` The same holds for ${count(folded.size, 'more object')} here.` : '';
    const within = { ...manifest.span, end: (more ? (unlike.at(-1) ?? each) : each).manifest.span.end };
    yield {
      at: manifest.valueSpan(['metadata', 'name']),
      within,
      object: manifest.ref,
      message: message + more,
      remedy,
    };
  }
}

export default {
  id: 'input/unpaired',
  severity: 'warning',
  summary: 'An old or live object that matches no new manifest.',
  clause: 'nothing-passes-in-silence',
  leavesUnjudged: true,
  *find({ unpaired }) {
    for (const ofInput of groupBy(unpaired, ({ manifest }) => manifest.source).values()) yield* problemsIn(ofInput);
  },
} satisfies Rule<InputAnalysis>;
