// Recognises a finding in another version of the files, where its line and its file's name may differ.

import { groupBy, memoised } from '../core/collections.ts';
import { isExcusable } from '../core/report.ts';
import type { Finding, Input, ObjectRef, Report, Verdict } from '../index.ts';

import type { Older } from './run.ts';
import { linesOf } from './text-lines.ts';

interface Checked {
  report: Report;
  inputs: Input[];
}

/** A ClusterServiceVersion's name changes with each release. */
function identityOf(object: ObjectRef | undefined): string[] {
  return object ? [object.kind, object.namespace, object.kind === 'ClusterServiceVersion' ? '' : object.name] : [];
}

function flaggedLines(inputs: Input[]): (finding: Finding) => string {
  const texts = new Map(inputs.map(({ role, name, text }) => [`${role} ${name}`, text]));
  const linesIn = memoised((file: string) => linesOf(texts.get(file) ?? ''));
  return ({ role, file, line }) => linesIn(`${role} ${file}`)[line - 1]?.slice(0, 400).trim() ?? '';
}

/** Ways to recognise a finding, from the strictest to the loosest. */
function keysOf({ rule, severity, code, file, object, path = '' }: Finding, line: string): string[] {
  const field = path.replace(/\[\d+\]/g, '[]');
  return [
    [file, identityOf(object), path, line],
    [identityOf(object), field, line],
    // The object was renamed.
    [object?.kind, field, line],
    // A ClusterServiceVersion's name and version change with each release.
    [identityOf(object), path, object ? '' : line],
  ].map((parts) => JSON.stringify([rule, severity, code, parts]));
}

/** The findings that the older version did not have. Each of its findings excuses one, so a copy of a fault is new. */
function newFindings(now: Checked, before: Checked): Finding[] {
  const keyed = ({ report, inputs }: Checked): { finding: Finding; keys: string[] }[] => {
    const lineOf = flaggedLines(inputs);
    return report.findings.map((finding) => ({ finding, keys: keysOf(finding, lineOf(finding)) }));
  };
  let [fresh, older] = [keyed(now), keyed(before)];
  for (const strictness of fresh[0]?.keys.keys() ?? []) {
    const unmatched = groupBy(older, ({ keys }) => keys[strictness]);
    fresh = fresh.filter(({ finding, keys }) => !isExcusable(finding) || !unmatched.get(keys[strictness])?.pop());
    older = [...unmatched.values()].flat();
  }
  return fresh.map(({ finding }) => finding);
}

function verdictKey({ type, tone, clause, object }: Verdict): string {
  return JSON.stringify([type, tone, clause, identityOf(object)]);
}

/** Leaves out the findings that the base commit had too. */
export function onlyNew(now: Checked, before: Checked): { report: Report; older: Older } {
  const findings = newFindings(now, before);
  const known = new Set(before.report.verdicts.map(verdictKey));
  const hadVerdict = (verdict: Verdict): boolean => known.has(verdictKey(verdict));
  return {
    report: { ...now.report, findings },
    older: { findings: now.report.findings.length - findings.length, hadVerdict },
  };
}

/** FNV-1a, in 64 bits. */
function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const character of text) hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
  return hash.toString(16);
}

/** One for each finding. It stays the same when lines move, a file is renamed or a message is reworded. */
export function fingerprintsOf(findings: Finding[], inputs: Input[]): string[] {
  const lineOf = flaggedLines(inputs);
  const seen = new Map<string, number>();
  return findings.map((finding) => {
    // A line of a Secret is never published, not even as a hash.
    const place = finding.object ? [identityOf(finding.object), finding.path] : lineOf(finding).split(':', 1);
    const hash = hashOf(JSON.stringify([finding.rule, place]));
    seen.set(hash, (seen.get(hash) ?? 0) + 1);
    return `${hash}:${seen.get(hash)}`;
  });
}
