// Helm reads every file of a chart, but a change in a part that it did not run was not compared.
import { posix } from 'node:path';
import { code, list } from '../../../checks/core/api.ts';
import type { ChangedFile } from '../disk/changes.ts';
import { type Attempt, type Builds, isCompared } from './builds.ts';
import { chartOf, identifyingLines, isObjectTemplate, type Template, templatesOf } from './chart.ts';
import { changedStatements, riskyLines, withoutComments } from './compared-lines.ts';
import type { Gap } from './gap.ts';
import { probeFor } from './probe.ts';
import { conditionTexts, definitionOf, lineStarts, type Point } from './template-actions.ts';
import { type Miss, missInValues } from './value-gaps.ts';

const USED_IN_SELECTOR = /^ +matchLabels:\s*(?:[\w./-]+:.*\s+)*\{\{-?\s*(?:include|template)\s+"([^"]+)"/gm;

/** The changed lines that bear on an upgrade. Lines count from 0. */
function linesInDoubt({ path, text = '', old }: ChangedFile, starts: Point[], templates: Template[]): number[] {
  if (old === undefined) return [];
  if (isObjectTemplate({ path, text })) return riskyLines(old, text);
  const selectors = new Set(
    templates.flatMap((each) => Array.from(each.text.matchAll(USED_IN_SELECTOR), ([, name]) => name)),
  );
  return changedStatements(old, text).filter((line) => selectors.has(definitionOf(starts[line]?.conditions ?? [])));
}

async function missInTemplate(
  file: ChangedFile,
  chart: string,
  attempts: Attempt[],
  { renderer }: Builds,
): Promise<Miss | undefined> {
  const { name, path, text = '' } = file;
  const { scope } = renderer;
  const starts = lineStarts(text);
  const origin = scope.nameOf(scope.pathOf(name));
  if (isObjectTemplate(file) && !attempts.some(({ now }) => now.origins.has(origin)))
    return { what: 'it rendered nothing', conditions: starts[identifyingLines(text)[0] ?? 0]?.conditions ?? [] };
  const probe = probeFor(attempts, renderer);
  for (const line of linesInDoubt(file, starts, templatesOf(chart, scope))) {
    const start = starts[line];
    if (start && !(await probe({ path, text }, start)))
      return { what: `its line ${line + 1} rendered nothing`, conditions: start.conditions };
  }
  return undefined;
}

function howToSwitchOn({ conditions }: Miss, chart: string): string {
  const texts = conditionTexts(conditions).map(code);
  const which = texts.length > 0 ? `meets ${list(texts)}` : 'switches it on';
  return `Write a file of values that ${which}, and add ${code(`{helm: ${chart}, values: [FILE]}`)} to \`render\` in the configuration.`;
}

async function gapIn(file: ChangedFile, builds: Builds): Promise<Gap | undefined> {
  const { name, path, text, old = '' } = file;
  const { scope } = builds.renderer;
  const attempts = builds.kept.filter(
    (each) => each.build.tool === 'helm' && isCompared(each) && each.changed.includes(file),
  );
  const build = attempts[0]?.build;
  if (!build || text === undefined || file.isMoved || withoutComments(text) === withoutComments(old)) return undefined;
  const isGiven = build.values.includes(name);
  const chart = isGiven ? scope.pathOf(build.folder) : chartOf(path, scope);
  if (chart === undefined) return undefined;
  const part = posix.relative(chart, path);
  const isValues = isGiven || part === 'values.yaml';
  if (!isValues && !part.startsWith('templates/')) return undefined;
  const miss = await (isValues ? missInValues : missInTemplate)(file, chart, attempts, builds);
  const ref = builds.bases.at(-1)?.changes.commit.ref ?? '';
  return (
    miss && {
      file: name,
      reason: `This ${isValues ? 'file' : 'template'} has changed since ${code(ref)}, but ${miss.what} with the values that were tried, so the change was not compared.`,
      remedy: howToSwitchOn(miss, build.folder),
    }
  );
}

export async function chartGaps(builds: Builds): Promise<Gap[]> {
  const gaps: Gap[] = [];
  for (const file of new Set(builds.kept.flatMap(({ changed }) => changed))) {
    const gap = await gapIn(file, builds);
    if (gap) gaps.push(gap);
  }
  return gaps;
}
