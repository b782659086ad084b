import { isObject, stringAt } from '../core/json.ts';
import { linesOf } from './lines.ts';
import type { YamlDocument } from './yaml/document.ts';

/** `{{` followed by what only a Go template would have there. */
export const TEMPLATE_ACTION =
  /\{\{(?:-|\s*(?:[.$]|\/\*|(?:if|else|end|range|with|define|include|template|toYaml|tpl|printf)\b))/;

const HELM_WORDS = /\{\{-?\s*(?:\$?\.(?:Values|Release|Chart|Capabilities)\b|include\b|template\b)/;
// These kinds carry template syntax as data: alert texts, and field descriptions that quote it.
const QUOTES_TEMPLATES = new Map([
  ['PrometheusRule', /^(?:summary|description|message|runbook_url|value)$/],
  ['CustomResourceDefinition', /^description$/],
  ['ClusterServiceVersion', /^description$/],
]);

/** The offset in `text` of the first `{{` outside quoted scalars, block scalars and comments. */
export function templateInParsed(document: YamlDocument, text: string): number | undefined {
  if (!text.includes('{{')) return undefined;
  const { tree } = document.origin;
  const quotingKeys = QUOTES_TEMPLATES.get(stringAt(document.value, 'kind') ?? '');
  const quoting = new Set<number>();
  for (const node of tree.nodes()) {
    if (node.style === 'flow' && text.startsWith('{{', node.start)) return node.start;
    if (quotingKeys && node.style === 'block' && isObject(node.value)) {
      for (const entry of tree.entries(node)) if (quotingKeys.test(entry.name)) quoting.add(entry.value.start);
    }
    if (node.style !== 'plain') continue;
    const written = text.slice(node.start, node.end);
    const at = written.indexOf('{{');
    if (at >= 0 && (!quoting.has(node.start) || HELM_WORDS.test(written))) return node.start + at;
  }
  return undefined;
}

const QUOTED_OR_COMMENT = /(?<=^|[\s[{,:])(?:"[^"\n]*"|'[^'\n]*')|(?<=^|\s)#.*/g;
const OPENS_BLOCK_SCALAR = /[:-]\s[|>][+\-\d]{0,2}$/;

/** The same for text that does not parse, judged line by line. */
export function templateInUnparsed(text: string): number | undefined {
  if (!text.includes('{{')) return undefined;
  let blockScalarIndent = Number.POSITIVE_INFINITY;
  for (const line of linesOf(text, { start: 0, end: text.length })) {
    if (line.head === '' || line.indent > blockScalarIndent) continue;
    const bare = text.slice(line.start, line.end).replace(QUOTED_OR_COMMENT, (hidden) => ' '.repeat(hidden.length));
    // In `"{{ include "x" . }}"` the inner quotes are what breaks the YAML.
    const at = /"\{\{[^"}]{0,200}"[^\n]{0,200}?\}\}/.test(line.head)
      ? text.indexOf('{{', line.start) - line.start
      : bare.indexOf('{{');
    if (at >= 0) return line.start + at;
    blockScalarIndent = OPENS_BLOCK_SCALAR.test(bare.trimEnd()) ? line.indent : Number.POSITIVE_INFINITY;
  }
  return undefined;
}
