// Custom resources whose CRD is made from Go.
import { isObject, type Json, listAt, type Path, stringAt, valueAt } from '../../core/json.ts';
import { code } from '../../core/wording.ts';
import type { Workspace } from '../../core/workspace.ts';
import { analyseResources } from '../analyse-resources.ts';
import type { Analysis } from '../analysis.ts';
import type { GeneratedCrd } from './crd/generate.ts';
import { SCHEMA_DEPTH } from './crd/origins.ts';

type Resources = Analysis['resources'];

/** Whether a resource has a value where a path in its schema leads. */
function reaches(value: Json | undefined, [step, ...below]: Path): boolean {
  if (value === undefined || step === undefined) return value !== undefined;
  if (step === 'properties') return reaches(valueAt(value, below[0] ?? ''), below.slice(1));
  return (isObject(value) ? Object.values(value) : listAt(value)).some((item) => reaches(item, below));
}

function unjudgedIn({ manifest }: Resources['judged'][number], { withheld, value, gated }: GeneratedCrd): string[] {
  const gaps = withheld.gaps.filter(
    ({ path }) =>
      stringAt(value, ...path.slice(0, 3), 'name') === manifest.version &&
      reaches(manifest.value, path.slice(SCHEMA_DEPTH)),
  );
  return [
    ...new Set(gaps.flatMap(({ types }) => types.map(({ name }) => `its values of the type ${code(name)}`))),
    ...(gaps.length === 0 && withheld.values.length > 0 ? ['the rules that read an imported type'] : []),
    ...(gated ? ['which feature gates are on'] : []),
  ];
}

/** Judges them by the Go, where the committed CRD is stale, and says what an opaque type leaves open. */
export function resourcesByGo(analysis: Analysis, crds: GeneratedCrd[], workspace: Workspace): Resources {
  const accepted = new Set(analysis.crds.filter((crd) => crd.accepted).map(({ manifest }) => manifest));
  const isAhead = ({ committed, failures, manifest }: GeneratedCrd): boolean =>
    Boolean(committed?.differences.length) && failures.length === 0 && accepted.has(manifest);
  const stale = new Set(crds.filter(isAhead).flatMap(({ copies }) => copies));
  const current = analysis.crds.filter(({ manifest }) => !stale.has(manifest));
  const resources = stale.size > 0 ? analyseResources(workspace, current) : analysis.resources;
  const byRef = new Map(crds.map((crd) => [crd.manifest.ref, crd]));
  const judged = resources.judged.map((resource) => {
    const crd = byRef.get(resource.crd.manifest.ref);
    return crd ? { ...resource, unjudged: [...resource.unjudged, ...unjudgedIn(resource, crd)] } : resource;
  });
  return { ...resources, judged };
}
