import { Source } from '../core/source.ts';
import type { Input, Options } from '../core/types.ts';
import type { Workspace } from '../core/workspace.ts';
import { isDockerfile, isGoFile, isYamlFile } from './file-kinds.ts';
import { LIMITS, LimitExceeded } from './limits.ts';
import { documentRanges, firstContentLine } from './lines.ts';
import { skipPatches } from './patches.ts';
import { readDiscovered } from './read-discovered.ts';
import { readGiven } from './read-given.ts';
import type { Reading } from './reading.ts';
import { SourceReader } from './source-reader.ts';

function readDocuments(reader: SourceReader): void {
  const { source } = reader;
  for (const range of documentRanges(source.text, source.contentStart)) {
    if (!firstContentLine(source.text, range)) {
      // A terminal session that a tracker collapsed onto one line looks like a lone prompt or fence.
      const isWhole = range.start === source.contentStart && range.end === source.text.length;
      if (isWhole && !source.discovered) reader.addPassage(range);
      continue;
    }
    try {
      (source.discovered ? readDiscovered : readGiven)(reader, range);
    } catch (error) {
      if (!(error instanceof LimitExceeded)) throw error;
      reader.reading.faults.push({ type: 'limit', at: source.firstLineFrom(range.start), exceeded: error });
      if (reader.budget.nodes < 0) return;
    }
  }
}

function readSource(source: Source): Reading {
  const reader = new SourceReader(source);
  const whole = { start: source.contentStart, end: source.text.length };
  if (source.text.length > LIMITS.size) {
    reader.reading.faults.push({ type: 'limit', at: source.span(0, 1), exceeded: new LimitExceeded('size') });
  } else if (isGoFile(source.name) || isDockerfile(source.name)) reader.addPassage(whole);
  else if (source.discovered && !isYamlFile(source.name)) reader.skip(whole, 'not YAML, JSON, Go or a Dockerfile');
  else readDocuments(reader);
  return reader.reading;
}

export interface ReadInputs {
  workspace: Workspace;
  readings: Reading[];
}

export function readInputs(inputs: Input[], options: Options = {}): ReadInputs {
  const sources = inputs.map((input, index) => new Source(input, index));
  const readings = sources.map(readSource);
  skipPatches(readings);
  const judged = readings.filter(({ source }) => !source.role);
  const workspace = {
    options,
    sources,
    manifests: judged.flatMap((reading) => reading.manifests),
    context: readings.flatMap((reading) => (reading.source.role ? reading.manifests : [])),
    passages: judged.flatMap((reading) => reading.passages),
  };
  return { workspace, readings };
}
