import type { Source, Span } from '../core/source.ts';
import type { Manifest } from '../core/workspace.ts';
import { typeInInsights } from './cluster-dumps.ts';
import type { Budget } from './limits.ts';
import { curlyQuotedScalars, type Lookalike, lookalikeInUnparsed, spaceInLayout } from './lookalikes.ts';
import { manifestsOf } from './manifests.ts';
import type { ReadError } from './reading.ts';
import { templateInParsed, templateInUnparsed } from './template.ts';
import type { YamlDocument } from './yaml/document.ts';
import { type DuplicateKey, parseDocument, type SyntaxFault } from './yaml/parse.ts';

export type ReadDocument =
  | { fault: ReadError; document?: undefined }
  | {
      fault?: undefined;
      document: YamlDocument;
      manifests: Manifest[];
      duplicates: DuplicateKey[];
      curlyQuoted: Span[];
    };

function templateFault(within: Span, offset: number): ReadDocument {
  const { source } = within;
  const start = within.start + offset;
  const line = source.text.slice(start, source.lineEnd(start));
  const close = line.indexOf('}}');
  return { fault: { type: 'template', within, at: source.span(start, start + (close < 0 ? 2 : close + 2)) } };
}

function lookalikeFault(within: Span, { character, offset }: Lookalike): ReadDocument {
  const at = within.source.span(within.start + offset, within.start + offset + 1);
  return { fault: { type: 'syntax', within, at, reason: character, lookalike: character } };
}

function syntaxFault(within: Span, text: string, { offset, reason }: SyntaxFault): ReadDocument {
  const { source } = within;
  // A fault at the very end belongs to the last line that has text.
  const start = Math.min(offset, within.start + Math.max(0, text.trimEnd().length - 1));
  const lineEnd = source.lineEnd(start);
  const at = lineEnd > start ? source.span(start, lineEnd) : source.span(source.lineStart(start), lineEnd);
  return { fault: { type: 'syntax', within, at, reason } };
}

/** Reads one document, or names the first reason why it cannot be judged. `text` is as for `parseDocument`. */
export function readDocument(source: Source, start: number, text: string, budget: Budget): ReadDocument {
  const within = source.span(start, start + text.length);
  const parsed = parseDocument(source, start, text, budget);
  const template = parsed.fault ? templateInUnparsed(text) : templateInParsed(parsed.document, text);
  if (template !== undefined) return templateFault(within, template);
  const lookalike = parsed.fault
    ? lookalikeInUnparsed(text, parsed.fault.offset - start)
    : spaceInLayout(parsed.document, text);
  if (lookalike) return lookalikeFault(within, lookalike);
  if (parsed.fault) return syntaxFault(within, text, parsed.fault);
  const { document, duplicates } = parsed;
  const manifests = manifestsOf(document, typeInInsights(source.name, text));
  return { document, duplicates, manifests, curlyQuoted: curlyQuotedScalars(document, text) };
}
