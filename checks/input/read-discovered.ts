import { code } from '../core/wording.ts';
import { isBundleMetadata } from './file-kinds.ts';
import type { Range } from './lines.ts';
import type { SourceReader } from './source-reader.ts';

const TOP_LEVEL = (key: string): RegExp => new RegExp(`^${key}[ \\t]*:|^(?: {0,4}|\\t|\\{ ?)"${key}"\\s*:`, 'm');
const API_VERSION = TOP_LEVEL('apiVersion');
const KIND = TOP_LEVEL('kind');

function describeTemplated(text: string): string {
  const kind = /^kind:[ \t]*["']?(\w+)/m.exec(text)?.[1];
  const name = /^metadata:.*\n(?:(?:[ #{].*)?\r?\n){0,200}? {2}name:[ \t]*["']?([^"'\r\n]+)/m.exec(
    text.replaceAll('\r', ''),
  )?.[1];
  return `templated ${kind ?? 'document'}${name ? ` ${code(name)}` : ''}: render it to have it checked`;
}

/** Reads one document of a file found by walking a folder. What is no manifest is skipped, even if it does not parse. */
export function readDiscovered(reader: SourceReader, range: Range): void {
  const text = reader.source.text.slice(range.start, range.end);
  const isMetadata = isBundleMetadata(reader.source.name);
  const declaresType = API_VERSION.test(text) && KIND.test(text);
  if (!isMetadata && !declaresType && !text.includes('kind')) {
    reader.skip(range, 'not a manifest: it has no `apiVersion` and `kind`');
    return;
  }
  const read = reader.read(range);
  if (read.fault?.type === 'template') reader.skip(range, describeTemplated(text));
  else if (read.fault ? declaresType || isMetadata : read.manifests.length > 0) reader.keep(read);
  else if (isMetadata) reader.addPassage(range, { document: read.document });
  else reader.skip(range, 'not a manifest: it has no `apiVersion` and `kind`');
}
