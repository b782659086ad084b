import { type Claim, irrelevant, notJudged } from '../core/coverage.ts';
import { type Span, textOf } from '../core/source.ts';
import { code } from '../core/wording.ts';
import { typeInInsights } from './cluster-dumps.ts';
import { holdsOlmMetadata, isChartFile } from './file-kinds.ts';
import { linesOf, type Range } from './lines.ts';
import { isUntyped } from './manifests.ts';
import { hasPlaceholder } from './placeholders.ts';
import type { ReadDocument } from './read-document.ts';
import { readGiven } from './read-given.ts';
import type { SourceReader } from './source-reader.ts';

const NO_MANIFEST = 'not a manifest: it has no `apiVersion` and `kind`';
// At the top level, or one stray space or tab from it.
const MANIFEST_KEY =
  /^[ \t]?["']?(apiVersion|kind|metadata|items)["']?[ \t]*:|^(?: {0,4}|\t|\{ ?)"(apiVersion|kind|metadata|items)"[ \t]*:/gm;
// Jinja, as Ansible operators use it, and ERB.
const OTHER_TEMPLATE_TAG = /\{%[-+ ]|<%[-= ]/;
// `@NAME@` and `%NAME%`, which no YAML value may begin with.
const UNPARSABLE_MARKER = /^([@%])\1?[\w.]{1,64}\1/;

/** One of these keys may be lost or misspelt, and what is left was still meant as a manifest. */
function hasManifestKeys(text: string): boolean {
  const keys = new Set(Array.from(text.matchAll(MANIFEST_KEY), ([, yaml, json]) => yaml ?? json));
  return keys.size > 1 && (keys.has('apiVersion') || keys.has('kind'));
}

function nameInTemplate(text: string): string | undefined {
  let inMetadata = false;
  let fieldIndent: number | undefined;
  for (const { indent, head } of linesOf(text, { start: 0, end: text.length })) {
    if (!/^\w/.test(head)) continue;
    if (indent === 0) inMetadata = head.startsWith('metadata:');
    else if (inMetadata) {
      fieldIndent ??= indent;
      if (indent === fieldIndent && head.startsWith('name:')) return head.replace(/^name:\s*["']?|["']$/g, '');
    }
  }
  return undefined;
}

function templateAt(at: Span): Claim {
  const text = textOf(at);
  const kind = /^kind:[ \t]*["']?(\w{1,80})/m.exec(text)?.[1];
  const name = nameInTemplate(text);
  const reason = `templated ${kind ?? 'document'}${name ? ` ${code(name)}` : ''}: render it to have it checked`;
  if (!kind) return notJudged(at, 'templated-text', reason);
  return notJudged(at, kind === 'CustomResourceDefinition' ? 'templated-crd' : 'templated-manifest', reason);
}

/** Also where a placeholder stands for whole lines, which no parser can read. */
function isTemplated({ fault }: ReadDocument, text: string): boolean {
  if (fault?.type !== 'syntax') return fault?.type === 'template';
  if (OTHER_TEMPLATE_TAG.test(text) || UNPARSABLE_MARKER.test(textOf(fault.at))) return true;
  for (const { head } of linesOf(text, { start: 0, end: text.length })) {
    if (head.startsWith('$') && hasPlaceholder(head)) return true;
  }
  return false;
}

/** Reads one document of a file found by walking a folder. What is no manifest is irrelevant, even if it does not parse. */
export function readDiscovered(reader: SourceReader, range: Range): void {
  const { source } = reader;
  const at = source.span(range.start, range.end);
  const text = textOf(at);
  const isMetadata = holdsOlmMetadata(source.name, text);
  const isChart = isChartFile(source.name);
  const hasType = text.includes('kind') && /apiVersion|ClusterServiceVersion/.test(text);
  // Most large files that are no manifests end here, without the cost of parsing them.
  if (!isMetadata && !isChart && !hasType && !hasManifestKeys(text) && !typeInInsights(source.name, text)) {
    reader.claim(irrelevant(at, 'no-manifest', NO_MANIFEST));
    return;
  }
  const read = reader.read(range);
  if (isTemplated(read, text)) reader.claim(templateAt(at));
  else if (read.fault && isMetadata) readGiven(reader, range);
  else if (read.fault ? hasManifestKeys(text) : read.manifests.length > 0) reader.keep(read);
  else if (isMetadata || isChart || isUntyped(read.document?.value)) reader.addPassage(range, read);
  else reader.claim(irrelevant(at, 'no-manifest', NO_MANIFEST));
}
