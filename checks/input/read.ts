import { failure, type Outcome } from '../core/convention.ts';
import { irrelevant } from '../core/coverage.ts';
import { Memory } from '../core/memory.ts';
import { Source } from '../core/source.ts';
import type { Input, Options } from '../core/types.ts';
import type { Workspace } from '../core/workspace.ts';
import { isBuildFile, isDockerfile, isGoFile, isYamlFile } from './file-kinds.ts';
import { LIMITS, LimitExceeded, type LimitName } from './limits.ts';
import { documentRanges, firstContentLine, mayBeCollapsedSession, type Range } from './lines.ts';
import { withLiveObjectsApart } from './live.ts';
import { setPatchesAside } from './patches.ts';
import { readDiscovered } from './read-discovered.ts';
import { readGiven } from './read-given.ts';
import type { Reading } from './reading.ts';
import { SourceReader } from './source-reader.ts';

function refuseWhole({ source, reading }: SourceReader, limit: LimitName): void {
  reading.faults.push({
    type: 'limit',
    at: source.span(0, 1),
    within: source.whole,
    exceeded: new LimitExceeded(limit),
  });
}

/** Undefined past the limit: a tiny document costs far more memory than its few nodes. */
function documentsWithContent({ text, contentStart, discovered }: Source): Range[] | undefined {
  const ranges: Range[] = [];
  for (const range of documentRanges(text, contentStart)) {
    const hasContent = firstContentLine(text, range) || (!discovered && mayBeCollapsedSession(text, range));
    if (hasContent && ranges.push(range) > LIMITS.documents) return undefined;
  }
  return ranges;
}

function readDocuments(reader: SourceReader, whole: Range): void {
  const { source } = reader;
  const ranges = documentsWithContent(source);
  if (!ranges) refuseWhole(reader, 'documents');
  // A comment that is all that was given may be a terminal session after root's prompt.
  else if (ranges.length === 0 && !source.discovered) reader.addPassage(whole);
  for (const range of ranges ?? []) {
    try {
      (source.discovered ? readDiscovered : readGiven)(reader, range);
    } catch (error) {
      if (!(error instanceof LimitExceeded)) throw error;
      const within = source.span(range.start, reader.budget.isSpent ? whole.end : range.end);
      reader.reading.faults.push({ type: 'limit', at: source.firstLineFrom(range.start), within, exceeded: error });
      if (reader.budget.isSpent) return;
    }
  }
}

function readSource(source: Source): Reading {
  const reader = new SourceReader(source);
  const { whole } = source;
  if (source.text.length > LIMITS.size) refuseWhole(reader, 'size');
  else if (isBuildFile(source.name)) reader.claim(irrelevant(whole, 'build-file'));
  else if (isGoFile(source.name) || isDockerfile(source.name)) reader.addPassage(whole);
  else if (source.discovered && !isYamlFile(source.name))
    reader.claim(irrelevant(whole, 'other-file', 'not YAML, JSON, Go or a Dockerfile'));
  else readDocuments(reader, whole);
  return reader.reading;
}

export interface ReadInputs {
  workspace: Workspace;
  /** One for each input, and then one for each source that was made from an input. */
  readings: Reading[];
  /** One for each input on which the reader threw. */
  failures: Outcome<never>[];
}

export function readInputs(inputs: Input[], options: Options = {}, memory = new Memory()): ReadInputs {
  const failures: Outcome<never>[] = [];
  const copies = new Map<string, number>();
  const given = inputs.map((input, index): Reading => {
    const { text, ...about } = input;
    // Two inputs that are alike in every way still need a source each.
    const key = JSON.stringify(about);
    copies.set(key, (copies.get(key) ?? 0) + 1);
    const newSource = (): Source => new Source(input, index);
    try {
      const reading = memory.remember(text, `${key} ${copies.get(key)}`, () => readSource(newSource()));
      reading.source.index = index;
      return reading;
    } catch (error) {
      const source = newSource();
      failures.push(failure.outcome('Reading this input', error, [source.whole]));
      return new SourceReader(source).reading;
    }
  });
  const sides = given.flatMap((reading) =>
    reading.sides.map((side) => {
      side.index = reading.source.index;
      return memory.remember(side, 'reading', () => readSource(side));
    }),
  );
  const { readings, kustomized } = setPatchesAside(
    withLiveObjectsApart([...given, ...sides], memory, readSource),
    memory,
  );
  const judged = readings.filter(({ source }) => !source.role);
  const context = readings.filter(({ source }) => source.role);
  const workspace = {
    options,
    sources: readings.map(({ source }) => source),
    manifests: judged.flatMap((reading) => reading.manifests),
    context: context.flatMap((reading) => reading.manifests),
    passages: judged.flatMap((reading) => reading.passages),
    contextPassages: context.flatMap((reading) => reading.passages),
    kustomized,
    remember: memory.remember,
  };
  return { workspace, readings, failures };
}
