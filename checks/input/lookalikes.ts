import type { Span } from '../core/source.ts';
import type { YamlDocument } from './yaml/document.ts';

// Chat windows and word processors swap spaces and quotes for characters that look the same.

const ODD_SPACES = '\u00A0\u2007\u202F';
const ODD_SPACE = new RegExp(`[${ODD_SPACES}]`);
const ODD_SPACE_IN_LAYOUT = new RegExp(`^[ -]*[${ODD_SPACES}]|^[ \\w"'./-]*:[${ODD_SPACES}]`, 'm');
const CURLY_QUOTED = /^[“”„‘’][^\n]*[“”‘’]$/;

export interface Lookalike {
  character: 'non-breaking space' | 'curly quote';
  /** In the text that was searched. */
  offset: number;
}

export function straightened(text: string): string {
  return text.replace(new RegExp(ODD_SPACE, 'g'), ' ').replace(/[“”„]/g, '"').replace(/[‘’]/g, "'");
}

/** The likely reason why a text does not parse. */
export function lookalikeInUnparsed(text: string, faultOffset: number): Lookalike | undefined {
  const space = ODD_SPACE_IN_LAYOUT.exec(text);
  if (space) return { character: 'non-breaking space', offset: space.index + space[0].length - 1 };
  const lineStart = text.lastIndexOf('\n', faultOffset - 1) + 1;
  const quote = text.slice(lineStart, faultOffset + 1).search(/(?<=^|[\s[{,:])[“”„‘’]/);
  return quote < 0 ? undefined : { character: 'curly quote', offset: lineStart + quote };
}

/** Such text often parses, into something else: the space becomes part of a key or a value. */
export function spaceInLayout(document: YamlDocument, text: string): Lookalike | undefined {
  if (!ODD_SPACE.test(text)) return undefined;
  for (const node of document.origin.tree.nodes()) {
    if (node.style !== 'plain') continue;
    const [firstLine = ''] = text.slice(node.start, node.end).split('\n', 1);
    const match = new RegExp(`^(?:-|[\\w./-]+:)?[${ODD_SPACES}]`).exec(firstLine);
    if (match) return { character: 'non-breaking space', offset: node.start + match[0].length - 1 };
  }
  return undefined;
}

/** Scalars that the author meant to quote, whose curly quotes are now part of the value. */
export function curlyQuotedScalars(document: YamlDocument, text: string): Span[] {
  // Descriptions are full of curly quotes, but seldom where a scalar could begin.
  if (!/[“”„‘’](?<=(?:^|[:,[{?-]|[&!]\S{0,80})[ \t]*.)/m.test(text)) return [];
  const spans: Span[] = [];
  for (const node of document.origin.tree.nodes()) {
    if (node.style === 'plain' && CURLY_QUOTED.test(text.slice(node.start, node.end)))
      spans.push(document.spanOf(node));
  }
  return spans;
}
