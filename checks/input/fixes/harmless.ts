import { firstPassing, groupBy, memoised } from '../../core/collections.ts';
import type { Source } from '../../core/source.ts';
import type { Edit, Fix } from '../../core/types.ts';
import type { Workspace } from '../../core/workspace.ts';
import { isProven } from '../fix-intent.ts';
import { YamlDocument } from '../yaml/document.ts';
import { type Level, Outline } from './outline.ts';
import { doesWhatWasMeant, type ScopedTrial, type Trial, trialsOf } from './trial.ts';

// Trials may parse this much, so that a check stays linear. A fix that could not be tried is withheld.
const FREE_CHARACTERS = 2_000_000;
const CHARACTERS_FOR_EACH_READ = 4;

const ANCHOR = /&(?<![^\s[{,]&)[^\s&]/;

/** Finds the parsed document that an edit falls in. Go, Dockerfiles and text that does not parse have none. */
function outlineFinder({ manifests, passages }: Workspace): (edit: Edit) => Outline | undefined {
  const documents = [...manifests, ...passages.flatMap((passage) => passage.documents)];
  const byFile = groupBy(documents, ({ source }) => source.name);
  const outlinesIn = memoised((file: string) => {
    const origins = new Set(byFile.get(file)?.flatMap((each) => (each instanceof YamlDocument ? each.origin : [])));
    return [...origins].sort((a, b) => a.offset - b.offset).map((origin) => new Outline(origin));
  });
  return ({ file, start }) => {
    const outlines = outlinesIn(file);
    const outline = outlines[firstPassing(outlines, ({ origin }) => origin.offset > start) - 1];
    return outline && start <= outline.origin.source.lineEnd(outline.root.end) ? outline : undefined;
  };
}

/** Edits that put the comments which `edits` would delete on lines of their own, above them. */
function savedComments(outline: Outline, edits: Edit[]): Edit[] {
  const { source } = outline.origin;
  return edits.flatMap((edit) => {
    const lost = outline.commentsIn(edit).filter((comment) => !edit.text.includes(comment));
    if (lost.length === 0) return [];
    const start = source.lineStart(edit.start);
    const line = source.text.slice(start, source.lineEnd(start) + 1);
    const margin = /^[ \t>]*/.exec(line)?.[0] ?? '';
    const text = lost.map((comment) => margin + comment + (line.endsWith('\r') ? '\r\n' : '\n')).join('');
    return [{ file: edit.file, start, end: start, text }];
  });
}

type Budget = Pick<Workspace, 'remember'> & { characters: number };

const published = ({ file, start, end, text }: Edit): Edit => ({ file, start, end, text });

/** Tries the trials of one scope together, and in halves only if that fails. Returns the harmful ones. */
function harmful<Each extends Trial>(trials: Each[], scope: Level, budget: Budget): Each[] {
  const [first] = trials;
  if (!first || budget.characters < 0) return trials;
  const edits = trials.flatMap((trial) => trial.edits).sort((a, b) => a.start - b.start);
  if (edits.every(({ start }, index) => start >= (edits[index - 1]?.end ?? 0))) {
    budget.characters -= scope.end - scope.start;
    const changes = trials.flatMap((trial) => trial.changes);
    const key = JSON.stringify([scope.start, edits.map(published), changes]);
    const { outline } = first;
    if (budget.remember(outline.origin.source, key, () => doesWhatWasMeant(outline, scope, edits, changes))) return [];
  }
  const half = trials.length >> 1;
  return half === 0
    ? trials
    : [trials.slice(0, half), trials.slice(half)].flatMap((some) => harmful(some, scope, budget));
}

/** Takes the choices of each finding, and gives each harmless fix as it is to be offered. */
export function harmlessFixes(choices: Fix[][], workspace: Workspace): Map<Fix, Fix> {
  const outlineOf = outlineFinder(workspace);
  const hasAnchors = memoised(({ text }: Source) => ANCHOR.test(text));
  const size = workspace.sources.reduce((sum, { text }) => sum + text.length, 0);
  const guarded = new Map<Fix, Fix>();
  const tried: (ScopedTrial & { fix: Fix; choice: number })[] = [];
  for (const [choice, fix] of choices.flatMap((fixes) => [...fixes.entries()])) {
    if (isProven(fix)) {
      const { title, safe } = fix;
      guarded.set(fix, {
        title,
        safe,
        get edits() {
          return fix.edits.map(published);
        },
      });
    }
    if (guarded.has(fix)) continue;
    const comments = [...groupBy(fix.edits, outlineOf)].flatMap(([outline, edits]) => {
      if (!outline) return [];
      return trialsOf(outline, edits, hasAnchors(outline.origin.source)).flatMap((trial) => {
        const saved = savedComments(outline, trial.edits);
        tried.push({ ...trial, edits: [...saved, ...trial.edits], fix, choice });
        return saved;
      });
    });
    guarded.set(fix, { ...fix, edits: [...comments, ...fix.edits.map(published)] });
  }
  const budget = { characters: FREE_CHARACTERS + CHARACTERS_FOR_EACH_READ * size, remember: workspace.remember };
  for (const [scope, inScope] of groupBy(tried, (trial) => trial.scope)) {
    // A finding's choices exclude each other, so they are tried apart.
    for (const trials of groupBy(inScope, ({ choice }) => choice).values())
      for (const { fix } of harmful(trials, scope, budget)) guarded.delete(fix);
  }
  return guarded;
}
