// Helm reads every template, but a change in a part that it did not run was not compared.
import { posix } from 'node:path';
import { code, list } from '../../../checks/core/api.ts';
import { linesOf } from '../../../checks/report/text-lines.ts';
import type { ChangedFile } from '../disk/changes.ts';
import { type Attempt, type Builds, isCompared } from './builds.ts';
import { changedStatements, riskyLines, withoutComments } from './compared-lines.ts';
import { chartOf } from './feeds.ts';
import type { Gap } from './gap.ts';
import { identifyingLines, isObjectTemplate, templatesOf } from './optional-parts.ts';
import { conditionsAt, definitionAt } from './switches.ts';

const MOST_PROBES = 8;
const PROBE = '{{ fail "reached" }}';
const USED_IN_SELECTOR = /^ +matchLabels:\s*(?:[\w./-]+:.*\s+)*\{\{-?\s*(?:include|template)\s+"([^"]+)"/gm;

/** The changed lines that bear on an upgrade and run only at times. Lines count from 0. */
function linesInDoubt({ path, text = '', old }: ChangedFile, templates: string[]): number[] {
  if (old === undefined) return [];
  if (isObjectTemplate({ path, text }))
    return riskyLines(old, text).filter((line) => conditionsAt(text, line).length > 0);
  const selectors = new Set(
    templates.flatMap((each) => Array.from(each.matchAll(USED_IN_SELECTOR), ([, name]) => name)),
  );
  return changedStatements(old, text).filter((line) => selectors.has(definitionAt(text, line)));
}

/** Helm shows that it runs a line by stopping at a `fail` put there. */
async function firstNotRun(
  { path, text = '' }: ChangedFile,
  lines: number[],
  attempts: Attempt[],
  { renderer }: Builds,
): Promise<number | undefined> {
  const byBranch = new Map(
    lines.map((line) => [[definitionAt(text, line), ...conditionsAt(text, line)].join('\n'), line]),
  );
  for (const line of [...byBranch.values()].slice(0, MOST_PROBES)) {
    const probed = linesOf(text).map((each, index) => (index === line ? PROBE + each : each));
    const replacement = { path, text: probed.join('\n') };
    let isRun = false;
    for (const { build } of attempts) isRun ||= (await renderer.build(build, { replacement })).failure !== undefined;
    if (!isRun) return line;
  }
  return undefined;
}

function howToSwitchOn(template: string, line: number, chart: string): string {
  const conditions = conditionsAt(template, line).map(code);
  const which = conditions.length > 0 ? `meets ${list(conditions)}` : 'switches it on';
  return `Write a file of values that ${which}, and add ${code(`{helm: ${chart}, values: [FILE]}`)} to \`render\` in the configuration.`;
}

async function gapIn(file: ChangedFile, builds: Builds): Promise<Gap | undefined> {
  const { name, path, text, old = '' } = file;
  const { scope } = builds.renderer;
  const attempts = builds.kept.filter(
    (each) => each.build.tool === 'helm' && isCompared(each) && each.changed.includes(file),
  );
  const [chart, folder] = [attempts[0]?.build.folder, chartOf(path, scope)];
  if (!chart || !folder || !posix.relative(folder, path).startsWith('templates/')) return undefined;
  if (text === undefined || file.isMoved || withoutComments(text) === withoutComments(old)) return undefined;
  const gap = (what: string, line: number): Gap => ({
    file: name,
    reason: `This template has changed since ${code(builds.bases.at(-1)?.changes.commit.ref ?? '')}, but ${what} rendered nothing with the values that were tried, so the change was not compared.`,
    remedy: howToSwitchOn(text, line, chart),
  });
  const origin = scope.nameOf(scope.pathOf(name));
  if (isObjectTemplate(file) && !attempts.some(({ now }) => now.origins.has(origin)))
    return gap('it', identifyingLines(text)[0] ?? 0);
  const line = await firstNotRun(file, linesInDoubt(file, templatesOf(folder, scope)), attempts, builds);
  return line === undefined ? undefined : gap(`its line ${line + 1}`, line);
}

export async function templateGaps(builds: Builds): Promise<Gap[]> {
  const gaps: Gap[] = [];
  for (const file of new Set(builds.kept.flatMap(({ changed }) => changed))) {
    const gap = await gapIn(file, builds);
    if (gap) gaps.push(gap);
  }
  return gaps;
}
