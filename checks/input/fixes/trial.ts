// Tries edits on a copy of the text, and compares what it then parses to with what they were meant to do.

import { applyEdits } from '../../core/apply-fixes.ts';
import { groupBy } from '../../core/collections.ts';
import { jsonEqual } from '../../core/json.ts';
import type { Edit } from '../../core/types.ts';
import type { Change } from '../../core/workspace.ts';
import { type IntendedEdit, intendedValue } from '../fix-intent.ts';
import { withoutPlaceholderBraces } from '../placeholders.ts';
import { YamlDocument } from '../yaml/document.ts';
import { type Parsed, parseDocument } from '../yaml/parse.ts';
import { isCollection, type Level, type Outline } from './outline.ts';

/** What one fix does to one document. */
export interface Trial {
  outline: Outline;
  edits: Edit[];
  /** Paths start at the document's root, which for an item is its `List`. */
  changes: Change[];
}

const BLANK_LINES = /[^\n]*(?:\n[ \t\r>]*(?=\n|$))*\n?/y;

/** An edit of bare text may change the innermost value that holds it. */
function changeByPlace(outline: Outline, { start, end }: Edit): Change {
  const { text } = outline.origin.source;
  const holds = (level: Level): boolean => start < level.end && !/^\s*[^\s#]/m.test(text.slice(level.end, end));
  return { type: 'rewrite', path: outline.levelsAt(start).findLast(holds)?.path ?? [] };
}

function trialOf(outline: Outline, edits: IntendedEdit[]): Trial {
  const changes = new Map<object, Change>();
  for (const edit of edits) {
    const { intent } = edit;
    if (intent?.document instanceof YamlDocument) {
      const { root, span } = intent.document;
      const base = outline.levelsAt(span.start).find(({ node }) => node.event === root.value.event)?.path ?? [];
      changes.set(intent, { ...intent.change, path: [...base, ...intent.change.path] });
    } else changes.set(edit, changeByPlace(outline, edit));
  }
  return { outline, edits, changes: [...changes.values()] };
}

/** The innermost collection that holds the whole trial. Without aliases, nothing outside it can change. */
function scopeOf({ outline, edits, changes }: Trial): Level {
  const { source } = outline.origin;
  const holdsAll = (level: Level): boolean => {
    const limit = level.node.style === 'flow' ? level.end - 1 : source.lineEnd(level.end) + 2;
    return (
      isCollection(level) &&
      edits.every(({ start, end }) => level.start <= start && start <= source.lineEnd(level.end) && end <= limit) &&
      changes.every(({ path }) => path.length > level.path.length && level.path.every((step, i) => step === path[i]))
    );
  };
  return outline.levelsAt(edits[0]?.start ?? 0).findLast(holdsAll) ?? outline.root;
}

export interface ScopedTrial extends Trial {
  scope: Level;
}

/** Changes that lie in separate collections are tried apart, so that all that is between them need not be parsed. */
export function trialsOf(outline: Outline, edits: IntendedEdit[], hasAnchors: boolean): ScopedTrial[] {
  const scoped = (some: Edit[]): ScopedTrial => {
    const trial = trialOf(outline, some);
    return { ...trial, scope: hasAnchors ? outline.root : scopeOf(trial) };
  };
  const parts = Array.from(groupBy(edits, ({ intent }) => intent).values(), scoped).sort(
    (a, b) => a.scope.start - b.scope.start,
  );
  const areApart = parts.every(({ scope }, index) => scope.start > (parts[index - 1]?.scope.end ?? -1));
  return areApart ? parts : [scoped(edits)];
}

function parsedAlone({ origin: { source }, root }: Outline, written: string): Parsed {
  const isQuoted = /^[ \t]*>/.test(source.text.slice(source.lineStart(root.start), root.start));
  const text = isQuoted ? written.replace(/^(?:[ \t]*>){1,8}/gm, (marks) => ' '.repeat(marks.length)) : written;
  const parsed = parseDocument(source, 0, text);
  return parsed.fault ? parseDocument(source, 0, withoutPlaceholderBraces(text)) : parsed;
}

/** Whether the trials, made together, change the values that they name and no other. Their edits are in order. */
export function doesWhatWasMeant(outline: Outline, scope: Level, edits: Edit[], changes: Change[]): boolean {
  const { source } = outline.origin;
  const isBlock = scope.node.style === 'block';
  BLANK_LINES.lastIndex = scope.end;
  const tail = isBlock ? (BLANK_LINES.exec(source.text)?.[0].length ?? 0) : 0;
  const start = Math.min(scope.start, edits[0]?.start ?? scope.start);
  const before = source.text.slice(start, Math.max(scope.end + tail, edits.at(-1)?.end ?? 0));
  const margin = isBlock ? ' '.repeat(start - source.lineStart(start)) : '';
  const moved = edits.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start }));
  const after = parsedAlone(outline, margin + applyEdits(before, moved));
  if (after.fault) return false;
  const inScope = changes.map((change) => ({ ...change, path: change.path.slice(scope.path.length) }));
  if (!jsonEqual(intendedValue(scope.node.value, inScope, after.document.value), after.document.value)) return false;
  // A key that is written twice hides one of its values.
  if (after.duplicates.length === 0) return true;
  const original = parsedAlone(outline, margin + before);
  return !original.fault && after.duplicates.length <= original.duplicates.length;
}
