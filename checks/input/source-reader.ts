import { type Claim, irrelevant } from '../core/coverage.ts';
import { isObject, type JsonObject } from '../core/json.ts';
import type { Source } from '../core/source.ts';
import type { Document, Passage } from '../core/workspace.ts';
import { Budget } from './limits.ts';
import type { Range } from './lines.ts';
import { listEnvelope } from './manifests.ts';
import { withoutPlaceholderBraces } from './placeholders.ts';
import { type ReadDocument, readDocument } from './read-document.ts';
import type { Reading } from './reading.ts';

/** Collects what is read from one input, within its budget. */
export class SourceReader {
  readonly source: Source;
  readonly reading: Reading;
  readonly budget = new Budget();
  #openPassage: Passage | undefined;

  constructor(source: Source) {
    this.source = source;
    this.reading = {
      source,
      manifests: [],
      passages: [],
      faults: [],
      suspectedFaults: [],
      duplicates: [],
      curlyQuoted: [],
      sides: [],
      claims: [],
    };
  }

  read({ start, end }: Range, text = this.source.text.slice(start, end)): ReadDocument {
    const read = readDocument(this.source, start, text, this.budget);
    const respelt = read.fault?.type === 'syntax' ? withoutPlaceholderBraces(text) : text;
    return respelt === text ? read : readDocument(this.source, start, respelt, this.budget);
  }

  /** Takes a document that holds manifests, or was meant to. */
  keep(read: ReadDocument): void {
    this.#openPassage = undefined;
    if (read.fault) {
      this.reading.faults.push(read.fault);
      return;
    }
    for (const part of listEnvelope(read.document, read.manifests)) this.claim(irrelevant(part, 'list'));
    for (const manifest of read.manifests) this.reading.manifests.push(manifest);
    for (const duplicate of read.duplicates) this.reading.duplicates.push(duplicate);
    for (const span of read.curlyQuoted) this.reading.curlyQuoted.push(span);
  }

  /** Neighbouring passages join, so that a table with a `---` line in it stays whole. */
  addPassage({ start, end }: Range, parts: { document?: Document; isDiff?: boolean } = {}): void {
    if (end <= start) return;
    const { source } = this;
    if (!this.#openPassage) {
      this.#openPassage = { source, start, end, text: '', documents: [], isDiff: false };
      this.reading.passages.push(this.#openPassage);
    }
    const passage = this.#openPassage;
    passage.end = end;
    passage.text = source.text.slice(passage.start, end);
    passage.isDiff ||= parts.isDiff ?? false;
    if (isObject(parts.document?.value)) passage.documents.push(parts.document as Document<JsonObject>);
  }

  claim(claim: Claim): void {
    this.#openPassage = undefined;
    this.reading.claims.push(claim);
  }
}
