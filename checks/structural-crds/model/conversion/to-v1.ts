import { load } from 'js-yaml';
import { type Json, type JsonObject, jsonEqual, objectAt, valueAt } from '../../../core/json.ts';
import { type Span, textOf } from '../../../core/source.ts';
import type { Edit, Fix } from '../../../core/types.ts';
import type { Manifest, Place } from '../../../core/workspace.ts';
import { replaceSpan, setField } from '../../../input/edits.ts';
import { provenFix } from '../../../input/fix-intent.ts';
import { inlineValue, notationOf } from '../../../input/yaml/print.ts';
import { KUBECTL_SCHEMA } from '../../../input/yaml/schema.ts';
import { type Definition, treesOf } from '../crd/definition.ts';
import { endOfEntry, indented, Reprinter } from './reprint.ts';
import { formerPath, specAsV1 } from './value.ts';

/** An anchor, or a block scalar that keeps its trailing blank lines: moving such text can change its meaning. */
const FRAGILE = /(?:^|[\s[{,])&[^\s&]|[|>]\d?\+/;

function marginOf({ source, start }: Span): string {
  return source.text.slice(source.lineStart(start), start);
}

function asJson(spec: JsonObject, { key, value }: Place, lineBreak: string): Edit[] {
  const inner = /^\{\r?\n([ \t]+)/.exec(textOf(value))?.[1];
  if (!key || !inner || marginOf(key).trim() !== '') return replaceSpan(value, JSON.stringify(spec));
  const step = inner.slice(marginOf(key).length) || '  ';
  return replaceSpan(value, JSON.stringify(spec, null, step).replaceAll('\n', lineBreak + marginOf(key)));
}

/** The comments whose line has no place in the new text, such as one on the `version` that is gone. */
function strayComments(before: string, after: string[], spec: Json): string[] {
  const commentIn = (line: string): string | undefined => /(?:^|\s)(#.*)/.exec(line)?.[1]?.trimEnd();
  const kept = new Set(after.map(commentIn));
  const stray = before.split('\n').flatMap((line) => {
    const comment = commentIn(line);
    return comment && !kept.has(comment) ? [comment] : [];
  });
  if (stray.length === 0) return stray;
  // What only looks like a comment is part of some description.
  const values = JSON.stringify(spec);
  return stray.slice(0, 100).filter((comment) => !values.includes(JSON.stringify(comment).slice(1, -1)));
}

function readsAs(lines: string[], spec: Json): boolean {
  try {
    return jsonEqual(load(`${lines.join('\n')}\n`, { schema: KUBECTL_SCHEMA, json: true }) as Json, spec);
  } catch {
    return false;
  }
}

function asBlockYaml(manifest: Manifest, spec: JsonObject, place: Place, key: Span, lineBreak: string): Edit[] {
  const { source } = manifest;
  const outer = marginOf(key).replace(/[^>]/g, ' ');
  const replaced = source.span(key.end, endOfEntry(place, outer.length));
  const before = textOf(replaced);
  const print = (verbatim: boolean): string[] =>
    new Reprinter(manifest, (parent, step) => formerPath(manifest.value, parent, step), verbatim).mapping(spec, [
      'spec',
    ]);
  const copied = print(true);
  const lines = readsAs(copied, spec) ? copied : print(false);
  const margin = place.style === 'block' ? marginOf(place.value) : `${outer}  `;
  const body = indented([...strayComments(before, lines, spec), ...lines], margin);
  return replaceSpan(replaced, [':', ...body].join(lineBreak));
}

/** What prints a new `spec` in the old one's place. */
function specPrinter(manifest: Manifest): ((spec: JsonObject) => Edit[]) | undefined {
  const place = manifest.place(['spec']);
  const key = place?.key;
  if (!key || place.shared) return undefined;
  const { text } = manifest.source;
  const lineBreak = text[text.indexOf('\n') - 1] === '\r' ? '\r\n' : '\n';
  if (notationOf(manifest) === 'json') return (spec) => asJson(spec, place, lineBreak);
  if (manifest.place([])?.style !== 'block') return (spec) => replaceSpan(place.value, inlineValue(spec, 'yaml'));
  // An alias elsewhere in the manifest may need an anchor in the text that is replaced.
  const isAliased =
    /\s\*[\w-]/.test(text.slice(place.value.end, manifest.span.end)) && FRAGILE.test(textOf(place.value));
  return isAliased || marginOf(key).includes('>')
    ? undefined
    : (spec) => asBlockYaml(manifest, spec, place, key, lineBreak);
}

/** Fixes that turn a v1beta1 CRD into v1 and keep its comments. Empty where the text cannot be changed faithfully. */
export function conversionFixes(manifest: Manifest, definition: Definition): Fix[] {
  const startsPruning =
    definition.preserveUnknownFields && treesOf(definition).some(({ root }) => root.properties.size > 0);
  const spec = objectAt(manifest.value, 'spec');
  const isImplied = valueAt(manifest.value, 'apiVersion') === undefined;
  const version = isImplied ? undefined : setField(manifest, ['apiVersion'], 'apiextensions.k8s.io/v1');
  const print = specPrinter(manifest);
  if (!spec || !version || !print) return [];
  const isFragile = FRAGILE.test(textOf(manifest.span));
  const fix = (title: string, keepsEverything: boolean): Fix => {
    const make = (): Edit[] =>
      [...version, ...print(specAsV1(spec, keepsEverything))].sort((a, b) => a.start - b.start);
    // The new `spec` is read back as it is printed, so only an anchor could let the change reach further.
    return isFragile ? { title, safe: false, edits: make() } : provenFix(title, make);
  };
  if (!startsPruning)
    return [fix(definition.api === 'v1' ? 'Move the v1beta1 settings to their places in v1' : 'Convert to v1', false)];
  return [
    fix('Convert to v1, which drops unknown fields where the schema lists fields', false),
    fix('Convert to v1, and keep unknown fields everywhere', true),
  ];
}
