import { applyFixes } from '../../core/apply-fixes.ts';
import { groupBy } from '../../core/collections.ts';
import { isObject, type Json, type Path } from '../../core/json.ts';
import type { Edit } from '../../core/types.ts';
import type { Document, Manifest } from '../../core/workspace.ts';
import { createSession, type Finding, type Input, type Options, type Report, type Verdict } from '../../index.ts';
import { fixFrom, removeField, replaceSpan } from '../../input/edits.ts';
import { excerpt } from '../../input/excerpt.ts';
import { identityOf } from '../../input/identity.ts';
import { readInputs } from '../../input/read.ts';
import { findingsBehind } from '../comment.ts';
import type { Omitted } from './omitted.ts';
import { LEFT_OUT } from './placeholders.ts';

/** What a shorter link has to show as the full one does. */
interface Wanted {
  verdicts: Verdict[];
  findings: Finding[];
}

function holds(manifest: Manifest, { file, line }: { file: string; line: number }): boolean {
  const { source, span } = manifest;
  return (
    !source.role &&
    source.name === file &&
    source.position(span.start).line <= line &&
    line <= source.position(span.end).line
  );
}

function wantedOf(report: Report, manifests: Manifest[], verdict: Verdict | undefined): Wanted {
  if (verdict) return { verdicts: [verdict], findings: findingsBehind(report, verdict) };
  const faulty = manifests.filter((manifest) => report.findings.some((finding) => holds(manifest, finding)));
  const verdicts = report.verdicts.filter((each) => faulty.some((manifest) => holds(manifest, each)));
  return { verdicts: verdicts.length > 0 ? verdicts : report.verdicts, findings: report.findings };
}

/** Lines move as text is left out; nothing else may. */
function gist({ verdicts, findings }: Wanted): string[] {
  return [
    ...verdicts.map(({ headline }) => headline),
    ...findings.map(({ rule, severity, object, path }) => JSON.stringify([rule, severity, object, path])),
  ];
}

function onlyObjects(inputs: Input[], keep: (manifest: Manifest) => boolean, keepText: boolean): Input[] {
  const { readings } = readInputs(inputs);
  return inputs.flatMap((input, index) => {
    const { manifests = [], passages = [], faults = [] } = readings[index] ?? {};
    const kept = manifests.filter(keep);
    const hasOtherText = faults.length > 0 || (keepText && passages.length > 0);
    if (hasOtherText || (kept.length > 0 && kept.length === manifests.length)) return [input];
    return kept.length > 0 ? [{ ...input, text: kept.map(excerpt).join('---\n') }] : [];
  });
}

function* pathsTo(name: string, value: Json, path: Path): Generator<Path> {
  const children: [string | number, Json][] = Array.isArray(value)
    ? [...value.entries()]
    : isObject(value)
      ? Object.entries(value)
      : [];
  for (const [step, child] of children) {
    // A description under `metadata` decides a CRD's verdict, and a field may itself be named `description`.
    const isBulk =
      name === 'description'
        ? typeof child === 'string' && child.length > 2 * LEFT_OUT.length && !path.slice(-3).includes('metadata')
        : path.at(-1) === 'metadata';
    if (step === name && isBulk) yield [...path, step];
    else yield* pathsTo(name, child, [...path, step]);
  }
}

/** Without any description, the preview of `oc explain` would show the symptom of a faulty CRD. */
function shortenDescription(manifest: Document, path: Path): Edit[] | undefined {
  const place = manifest.place(path);
  return place && replaceSpan(place.value, JSON.stringify(LEFT_OUT));
}

function withEdited(inputs: Input[], name: string, edit: typeof removeField): Input[] {
  const { readings } = readInputs(inputs);
  return inputs.map((input, index) => {
    const fixes = (readings[index]?.manifests ?? []).flatMap((manifest) =>
      [...pathsTo(name, manifest.value, [])].flatMap((path) => fixFrom('', true, edit(manifest, path))),
    );
    return { ...input, text: applyFixes([{ name: input.name, text: input.text }], fixes)[0]?.text ?? input.text };
  });
}

type Checked = { inputs: Input[]; report: Report };

/** Each input's objects or, if it has none, its name. */
function partsOf(inputs: Input[]): string[] {
  return inputs.flatMap(({ name, text, role }) => {
    const { manifests } = readInputs([{ name, text }]).workspace;
    const parts = manifests.length > 0 ? manifests.map(({ ref }) => `${ref.kind} ${ref.name}`.trim()) : [name];
    return parts.map((part) => (role ? `${part} (${role})` : part));
  });
}

function omittedFrom(full: Checked, slim: Checked): Omitted {
  const kept = new Set(partsOf(slim.inputs));
  const parts = partsOf(full.inputs).filter((part) => !kept.has(part));
  const lacking = (list: keyof Wanted): number => {
    const [all, said] = [full, slim].map(({ report }) => gist({ verdicts: [], findings: [], [list]: report[list] }));
    const left = groupBy(said ?? [], String);
    return (all ?? []).filter((line) => !left.get(line)?.pop()).length;
  };
  const [verdicts, findings] = [lacking('verdicts'), lacking('findings')];
  const descriptions = slim.inputs.some(({ text }) => text.includes(JSON.stringify(LEFT_OUT)));
  return {
    ...(parts.length > 0 && { parts }),
    ...(descriptions && { descriptions }),
    ...(verdicts > 0 && { verdicts }),
    ...(findings > 0 && { findings }),
  };
}

/** Leaves out objects, descriptions and `managedFields`, as far as the verdict and its findings stay the same. */
export async function slimInputs(
  inputs: Input[],
  options: Options,
  report: Report,
  verdict?: Verdict,
): Promise<{ inputs: Input[]; omitted: Omitted }> {
  const { manifests } = readInputs(inputs).workspace;
  const wanted = wantedOf(report, manifests, verdict);
  const identities = (places: { file: string; line: number }[]): Set<string> =>
    new Set(manifests.filter((manifest) => places.some((place) => holds(manifest, place))).map(identityOf));
  const needed = identities([...wanted.verdicts, ...wanted.findings]);
  const judgedAlone = identities(report.verdicts);
  const knownRules = new Set(report.findings.map(({ rule }) => rule));

  const session = createSession();

  async function saysTheSame(candidate: Input[]): Promise<boolean> {
    const result = await session.check(candidate, options);
    const said = new Set(gist(result));
    return gist(wanted).every((line) => said.has(line)) && result.findings.every(({ rule }) => knownRules.has(rule));
  }

  const isNeeded = (manifest: Manifest): boolean => needed.has(identityOf(manifest));
  // An object without a verdict of its own, such as an operator's configuration, may be what decides another's.
  const mayMatter = (manifest: Manifest): boolean => isNeeded(manifest) || !judgedAlone.has(identityOf(manifest));
  const steps: ((current: Input[]) => Input[])[] = [
    (current) => onlyObjects(current, mayMatter, true),
    (current) => onlyObjects(current, isNeeded, true),
    (current) => onlyObjects(current, isNeeded, false),
    (current) => withEdited(current, 'description', shortenDescription),
    (current) => withEdited(current, 'managedFields', removeField),
  ];
  let slimmest = inputs;
  for (const step of steps) {
    const candidate = step(slimmest);
    if (candidate.length > 0 && (await saysTheSame(candidate))) slimmest = candidate;
  }
  return {
    inputs: slimmest,
    omitted: omittedFrom({ inputs, report }, { inputs: slimmest, report: await session.check(slimmest, options) }),
  };
}
