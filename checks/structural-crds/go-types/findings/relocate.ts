// Puts the CRD rules' findings on the Go, once for each line, with the generated copies in `alsoAt`.
import { groupBy, memoisedWeakly } from '../../../core/collections.ts';
import type { Problem, RuleDescription } from '../../../core/convention.ts';
import { jsonEqual, type Path, valueAt } from '../../../core/json.ts';
import type { Span } from '../../../core/source.ts';
import { type Edit, type Fix, type ObjectRef, SEVERITIES } from '../../../core/types.ts';
import { code, count } from '../../../core/wording.ts';
import type { Manifest } from '../../../core/workspace.ts';
import type { GoTypes } from '../analysis.ts';
import type { GeneratedCrd } from '../crd/generate.ts';
import { annotatedVersion } from '../generator/settings.ts';
import { DEFAULT_GENERATOR } from '../generator/versions.ts';
import { EMBEDDED, LIST_TYPE } from '../markers/definitions.ts';
import { parseMarker } from '../markers/marker.ts';
import { lineOf } from '../source/comments.ts';
import { keylessListAbove, markerFixes } from './marker-fixes.ts';

interface Owner {
  crd: GeneratedCrd;
  /** Absent for the CRD that is made from the Go itself. */
  copy?: Manifest;
}

const ownersIn = memoisedWeakly(
  ({ crds }: GoTypes) =>
    new Map<ObjectRef | undefined, Owner>(
      crds.flatMap((crd): [ObjectRef, Owner][] => [
        [crd.manifest.ref, { crd }],
        ...crd.copies.map((copy): [ObjectRef, Owner] => [copy.ref, { crd, copy }]),
      ]),
    ),
);

const goFilesOf = memoisedWeakly(({ types }: GeneratedCrd) => {
  const codes = [...new Set(types.map(({ goPackage }) => goPackage))].flatMap((goPackage) => goPackage.codes);
  return new Map(codes.map(({ span: { source } }) => [source.name, source]));
});

/** The reverse of `formatPath`. */
function parsePath(text: string): Path {
  return Array.from(text.matchAll(/\[(\d+|"(?:\\.|[^"\\])*")\]|[\w$-]+/g), ([word, inBrackets]) =>
    inBrackets ? JSON.parse(inBrackets) : word,
  );
}

/** A rule's edit inside a marker must leave it readable, which a quotation mark in the new text may not. */
function keepsMarker({ manifest }: GeneratedCrd, path: Path, edits: Edit[]): boolean {
  const { marker } = manifest.originOf(path);
  if (!marker) return true;
  const { at, definition } = marker;
  const inside = edits.filter(({ file, start, end }) => file === at.source.name && start > at.start && end <= at.end);
  const text = inside
    .toSorted((a, b) => b.start - a.start)
    .reduce(
      (line, edit) => line.slice(0, edit.start - at.start) + edit.text + line.slice(edit.end - at.start),
      at.text,
    );
  return !('fault' in parseMarker({ ...at, text }, definition, DEFAULT_GENERATOR));
}

/** Only the edits of Go, each once: several paths can lead to one marker. */
function goFixes(crd: GeneratedCrd, path: Path, fixes: Fix[]): Fix[] {
  return fixes.flatMap((fix) => {
    const inGo = fix.edits.filter(({ file }) => goFilesOf(crd).has(file));
    const edits = [
      ...new Map(inGo.map((edit) => [`${edit.file} ${edit.start} ${edit.text.replace(/=.*/s, '')}`, edit])).values(),
    ];
    return edits.length > 0 && keepsMarker(crd, path, edits) ? { ...fix, edits } : [];
  });
}

/** The line that a fix edits, or puts a marker above. */
function editedLine(crd: GeneratedCrd, fix: Fix | undefined): Span | undefined {
  const edit = fix?.edits[0];
  const source = edit && goFilesOf(crd).get(edit.file);
  return source?.firstLineFrom(source.lineStart(edit?.start ?? 0));
}

/** The line to change, where that is not the one that the server names. */
function lineToChange(rule: string, crd: GeneratedCrd, path: Path, fixes: Fix[]): Span | undefined {
  const { manifest } = crd;
  const { node, rest, marker } = manifest.originOf(path);
  const own = path.slice(0, path.length - rest.length);
  if (rule.endsWith('/cost-exceeded')) return editedLine(crd, fixes[0]);
  if (rule.endsWith('/missing-type')) return node?.keywords.get(EMBEDDED)?.marker?.at;
  if (/\/list-(?:map-keys|type)$/.test(rule) && !marker) {
    // The author's own key field is the line to change. For any other fault of a list's items, its marker is.
    const isOwnKey = node?.field !== undefined && !node.keywords.has(LIST_TYPE) && own.at(-3) === 'items';
    const listPath = node?.keywords.has(LIST_TYPE) ? own : own.slice(0, own.lastIndexOf('items'));
    return isOwnKey ? undefined : manifest.originOf([...listPath, LIST_TYPE]).marker?.at;
  }
  const list = rule.endsWith('/misplaced-old-self') ? keylessListAbove(crd, path) : undefined;
  return list && manifest.keySpan([...list, LIST_TYPE]);
}

function onGo(rule: string, crd: GeneratedCrd, problem: Problem): Problem[] {
  const path = parsePath(problem.path ?? '');
  const origin = crd.manifest.originOf(path);
  // What the generator leaves out when it fails is no second fault.
  if (
    origin.node?.hasFailed ||
    (crd.failures.some((failure) => failure.code === 'no-storage-version') && rule.endsWith('/storage-version'))
  )
    return [];
  const fixes = markerFixes(rule, crd, path, goFixes(crd, path, problem.fixes ?? []));
  const at = lineToChange(rule, crd, path, fixes);
  const isElsewhere = at && (at.source !== problem.at.source || lineOf(at) !== lineOf(problem.at));
  return [{ ...problem, fixes, ...(isElsewhere && { at, alsoAt: [problem.at, ...(problem.alsoAt ?? [])] }) }];
}

/** A finding that only a copy has, such as one that its bundle causes, moves to the Go if the copy is as the Go says. */
function onCopy({ crd, copy }: Required<Owner>, problem: Problem): Problem {
  const isGenerated = annotatedVersion(copy) !== undefined || crd.kind.versions[0].api.isOpenShift;
  const path = parsePath(problem.path ?? '');
  const isFromGo = path[0] === 'spec' && path[1] !== 'conversion' && path[1] !== 'preserveUnknownFields';
  if (!isGenerated || !isFromGo) return problem;
  const fixes = problem.fixes?.filter(({ edits }) => edits.every(({ file }) => file !== copy.source.name));
  const isAsInGo =
    path.length > 2 &&
    jsonEqual(valueAt(copy.value, ...path), valueAt(crd.manifest.value, ...path)) &&
    crd.committed?.differences.length === 0;
  return isAsInGo
    ? { ...problem, fixes, at: crd.manifest.valueSpan(path), alsoAt: [problem.at, ...(problem.alsoAt ?? [])] }
    : { ...problem, fixes };
}

/** What only the Go has may never reach a cluster, if the CRD that ships is patched. */
function withPatchCaveat(problem: Problem, { patched }: GeneratedCrd, isError: boolean): Problem {
  if (!patched) return problem;
  const message = `${problem.message} ${code(patched.source.name)} does not have this, so your build may patch it.`;
  return { ...problem, message, severity: problem.severity ?? (isError ? 'warning' : undefined) };
}

function placeKey({ source, start }: Span): string {
  return `${source.index} ${start}`;
}

function joined(inGo: Problem[], inCopies: Problem[]): Problem[] {
  const [first] = inGo;
  if (!first) return [];
  const all = [...inGo, ...inCopies];
  const places = new Map(all.flatMap(({ at, alsoAt = [] }) => [at, ...alsoAt]).map((at) => [placeKey(at), at]));
  places.delete(placeKey(first.at));
  const others = new Set(inGo.map(({ object, path }) => `${object?.name} ${path}`)).size - 1;
  const severity = all.some((each) => !each.severity)
    ? undefined
    : SEVERITIES.find((level) => all.some((each) => each.severity === level));
  const message =
    others > 0 ? `${first.message} This line causes the same in ${count(others, 'more place')}.` : first.message;
  return [{ ...first, message, severity, alsoAt: [...places.values()] }];
}

export function relocate({ id: rule, severity }: RuleDescription, problems: Problem[], goTypes: GoTypes): Problem[] {
  const owners = ownersIn(goTypes);
  const [others, inGo, inCopies]: [Problem[], Problem[], [Required<Owner>, Problem][]] = [[], [], []];
  for (const problem of problems) {
    const { crd, copy } = owners.get(problem.object) ?? {};
    if (crd && copy?.source === problem.at.source) inCopies.push([{ crd, copy }, problem]);
    else if (crd && !copy && goFilesOf(crd).get(problem.at.source.name) === problem.at.source)
      inGo.push(...onGo(rule, crd, problem));
    else others.push(problem);
  }
  const faultKey = (problem: Problem): string => `${owners.get(problem.object)?.crd.manifest.ref.name} ${problem.path}`;
  const copiesByFault = groupBy(inCopies, ([, problem]) => faultKey(problem));
  const faults = new Set(inGo.map(faultKey));
  const lines = groupBy(
    inGo,
    (problem) => `${placeKey(problem.at)} ${problem.code} ${problem.path?.replace(/.*\./, '')}`,
  );
  return [
    ...others,
    ...[...lines.values()].flatMap((same) => {
      const copies = same.flatMap((problem) => copiesByFault.get(faultKey(problem))?.map(([, each]) => each) ?? []);
      const crd = owners.get(same[0]?.object)?.crd;
      const isOnlyInGo =
        crd &&
        copies.length === 0 &&
        !same.some(({ alsoAt }) => alsoAt?.some(({ source }) => source === crd.patched?.source));
      return joined(same, copies).map((problem) =>
        isOnlyInGo ? withPatchCaveat(problem, crd, severity === 'error') : problem,
      );
    }),
    ...inCopies
      .filter(([, problem]) => !faults.has(faultKey(problem)))
      .map(([owner, problem]) => onCopy(owner, problem)),
  ];
}
