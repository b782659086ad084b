import { applyFixes } from '../core/apply-fixes.ts';
import { isObject, type Json, stringAt } from '../core/json.ts';
import type { Edit, Input } from '../core/types.ts';
import type { Manifest } from '../core/workspace.ts';
import { documentRanges, type Range } from '../input/lines.ts';
import { readInputs } from '../input/read.ts';
import type { Origin, YamlDocument } from '../input/yaml/document.ts';
import type { Node } from '../input/yaml/tree.ts';
import {
  isSecret,
  Placeholders,
  type SecretField,
  seemsToHoldSecret,
  TOKEN_ANNOTATION,
} from './secret-placeholders.ts';

export interface Redacted {
  inputs: Input[];
  /** How many different values were replaced. */
  replaced: number;
  /** How many pieces of unreadable text were left out because they seem to hold a Secret. */
  omitted: number;
}

type Replacement = Range & { text: string };

const OMITTED = '# Text that seems to hold a Secret was left out here.\n';
// A shorter value that recurs elsewhere, such as `admin`, is more likely a word than a copy.
const SHORTEST_COPY = 8;

/** Goes by what is written, not by the parsed value, so that overridden keys and anchors are covered too. */
class DocumentRedactor {
  readonly replacements = new Map<number, Replacement>();
  #origin: Origin;
  #placeholders: Placeholders;
  #aliased = new Map<Json, SecretField>();

  constructor(origin: Origin, placeholders: Placeholders) {
    this.#origin = origin;
    this.#placeholders = placeholders;
  }

  redact(): void {
    const { tree } = this.#origin;
    const listKind = stringAt(tree.node(0).value, 'kind');
    for (const node of tree.nodes()) {
      if (typeof node.value === 'string' && node.style !== 'alias' && seemsToHoldSecret(node.value)) {
        if (!this.replacements.has(node.start)) this.#replace(node, this.#placeholders.forEmbedding(node.value));
      } else if (isObject(node.value) && node.style !== 'alias') this.#redactFields(node, listKind);
    }
    if (this.#aliased.size === 0) return;
    for (const node of [...tree.nodes()].reverse()) {
      const field = node.style === 'alias' ? undefined : this.#aliased.get(node.value);
      if (field) this.#redactValue(node, field);
    }
  }

  #redactFields(mapping: Node, listKind: string | undefined): void {
    const entries = this.#origin.tree.entries(mapping);
    // With `kind` repeated, the Secret may be the object that lost.
    const inSecret =
      entries.some(({ name, value }) => name === 'kind' && value.value === 'Secret') ||
      isSecret(mapping.value, listKind?.endsWith('List') ? listKind : undefined);
    for (const { name, value } of entries) {
      if (name === TOKEN_ANNOTATION) this.#redactValue(value, 'annotation');
      else if (inSecret && (name === 'data' || name === 'stringData')) this.#redactValue(value, name);
      else if (inSecret && name === '<<') for (const merged of [value.value].flat()) this.#markAliased(merged);
    }
  }

  #markAliased(merged: Json): void {
    for (const field of ['data', 'stringData'] as const) {
      if (isObject(merged) && merged[field]) this.#aliased.set(merged[field], field);
    }
  }

  #redactValue(node: Node, field: SecretField): void {
    const { value } = node;
    if (value === null || value === '') return;
    if (node.style === 'alias') this.#aliased.set(value, field);
    else if (isObject(value))
      for (const entry of this.#origin.tree.entries(node)) this.#redactValue(entry.value, field);
    else this.#replace(node, this.#placeholders.for(typeof value === 'string' ? value : JSON.stringify(value), field));
  }

  #replace({ start, end }: Node, value: string): void {
    const { offset } = this.#origin;
    this.replacements.set(start, { start: offset + start, end: offset + end, text: JSON.stringify(value) });
  }
}

/** The text of an input that lies outside its parsed manifests, cut at `---` lines. */
function* unparsedParts(text: string, parsed: Range[]): Generator<Range> {
  let from = 0;
  for (const { start, end } of [...parsed, { start: text.length, end: text.length }]) {
    for (const part of documentRanges(text.slice(from, start), 0))
      yield { start: from + part.start, end: from + part.end };
    from = end;
  }
}

function replaceAll(input: Input, replacements: Replacement[]): Input {
  const fixes = replacements
    .sort((a, b) => a.start - b.start)
    .map((replacement): Edit => ({ file: '', ...replacement }))
    .map((edit) => ({ title: '', safe: true, edits: [edit] }));
  return { ...input, text: applyFixes([{ name: '', text: input.text }], fixes)[0]?.text ?? '' };
}

/** A value may also stand in a command, a log line or another object. */
function replaceCopies(text: string, placeholders: Placeholders): string {
  let result = text;
  for (const [value, placeholder] of placeholders.byValue) {
    const copy = value.trim();
    if (copy.length < SHORTEST_COPY || /^secret-\d+$|^c2VjcmV0L/.test(copy)) continue;
    result = result.replaceAll(copy, (match, at: number, whole: string) =>
      /[\w.-]/.test(whole.charAt(at - 1)) || /^[.-]?\w/.test(whole.slice(at + copy.length, at + copy.length + 2))
        ? match
        : placeholder,
    );
  }
  return result;
}

function originsOf(manifests: Manifest[]): Origin[] {
  return [...new Set(manifests.map((manifest) => (manifest as Manifest & YamlDocument).origin))];
}

/** Takes every Secret's values out of the inputs, for a link or a comment. */
export function redactSecrets(inputs: Input[]): Redacted {
  const placeholders = new Placeholders();
  const { readings } = readInputs(inputs);
  let omitted = 0;
  const redacted = inputs.map((input, index) => {
    const origins = originsOf(readings[index]?.manifests ?? []);
    const values = origins.flatMap((origin) => {
      const redactor = new DocumentRedactor(origin, placeholders);
      redactor.redact();
      return [...redactor.replacements.values()];
    });
    const parsed = origins.map(({ offset, tree }) => ({
      start: offset + tree.node(0).start,
      end: offset + tree.node(0).end,
    }));
    const unreadable = [...unparsedParts(input.text, parsed)].filter(({ start, end }) =>
      seemsToHoldSecret(input.text.slice(start, end)),
    );
    omitted += unreadable.length;
    return replaceAll(input, [...values, ...unreadable.map((range) => ({ ...range, text: `\n${OMITTED}` }))]);
  });
  return {
    inputs: redacted.map((input) => ({ ...input, text: replaceCopies(input.text, placeholders) })),
    replaced: placeholders.size,
    omitted,
  };
}
