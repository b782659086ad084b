import type { Problem, Rule } from '../../core/convention.ts';
import { formatPath, type Path } from '../../core/json.ts';
import { code, count, list } from '../../core/wording.ts';
import type { Manifest } from '../../core/workspace.ts';
import type { Analysis } from '../analysis.ts';
import { pathOf } from '../model/crd/schema.ts';
import { fieldPathOf, writtenPathOf } from '../model/update/changes/places.ts';
import type { ExistingObject, Hazard } from '../model/update/hazards.ts';
import type { CrdUpdate } from '../model/update/judge-update.ts';
import type { OlmV1Objection } from '../model/update/olm/v1.ts';
import { type CauseRule, causeRule, type FoundProblem } from './cause-rule.ts';

interface UpdateRule extends Pick<CauseRule, 'id' | 'severity' | 'summary' | 'remedy'> {
  inspect(update: CrdUpdate): Iterable<FoundProblem>;
}

/** A rule about the CRDs that have a twin. */
export function updateRule({ inspect, ...rule }: UpdateRule): Rule<Analysis> {
  const find: CauseRule['find'] = ({ crds }) => crds.flatMap(({ update }) => (update ? [...inspect(update)] : []));
  return causeRule({ ...rule, clause: 'changing-a-crd', find });
}

export function inCrd({ crd: { manifest } }: CrdUpdate, path: Path): Pick<Problem, 'at' | 'object' | 'path'> {
  return { at: manifest.valueSpan(path), object: manifest.ref, path: formatPath(path) };
}

export function atHazard(update: CrdUpdate, hazard: Hazard): Omit<FoundProblem, 'message'> {
  const { effect, keyword = 'field' } = hazard.change;
  const place = inCrd(update, writtenPathOf(hazard.change, 'after') ?? ['spec', 'versions']);
  return {
    ...place,
    code: `${keyword.replace(/[A-Z]/g, '-$&').toLowerCase()}-${effect}`,
    identity: describeHazard(hazard),
  };
}

/** OLM v1 objects to the very node that the hazard is in, so the hazard's finding says that too. */
export function isSameChange({ repeats }: Hazard, { path }: OlmV1Objection): boolean {
  return repeats.some(({ nodes }) => nodes && formatPath(pathOf(nodes.after)) === formatPath(path));
}

export function forOlmV1({ isAppliedByOlm, olmV1Objections }: CrdUpdate, hazard: Hazard): string {
  const objects = isAppliedByOlm && olmV1Objections.some((objection) => isSameChange(hazard, objection));
  return objects ? 'OLM v1 refuses the update, whatever objects exist.' : '';
}

/** "In `v1`, `spec.size` is now required." */
export function describeHazard({ change, repeats }: Hazard): string {
  const versions = [...new Set(repeats.map(({ version }) => code(version)))];
  const others = new Set(repeats.map(fieldPathOf)).size - 1;
  const field = fieldPathOf(change);
  const against = change.from === change.version ? '' : `, compared with the stored ${code(change.from)}`;
  const elsewhere = others > 0 ? ` The same holds in ${count(others, 'more place')}.` : '';
  return `In ${list(versions)}${against}, ${field ? code(field) : 'the resource'} ${change.what}.${elsewhere}`;
}

export function revisionOf({ source }: Manifest): string {
  return code(source.revision ?? source.name);
}

export function namesOf(objects: ExistingObject[]): string {
  const names = objects.map(({ manifest: { ref } }) => code([ref.namespace, ref.name].filter(Boolean).join('/')));
  return list([...new Set(names)], 'and', 3);
}

/** A sample that a walk found in a repository's history is no object on a cluster. */
export function holdsRealObject(objects: ExistingObject[]): boolean {
  return objects.some(({ manifest }) => !manifest.source.discovered);
}
