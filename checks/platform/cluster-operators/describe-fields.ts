import type { Span } from '../../core/source.ts';
import type { Passage } from '../../core/workspace.ts';

/** A `Key:  value` of `oc describe`, an `elision` such as `...`, or a `command` line. */
export interface Field {
  key: string;
  /** The first word of its value, and where that is. For a command, the operator that it describes. */
  word: string;
  at: Span;
  /** The value up to the end of the line or the next key. */
  text: string;
  end: number;
}

// Trackers lose indents and line breaks, so fields are found by their keys alone.
const KEYS = [
  ...['Name', 'Namespace', 'Labels', 'Annotations', 'API Version', 'Kind', 'Metadata', 'Manager', 'f:conditions'],
  ...['Spec', 'Management State', 'Status', 'Conditions', 'Last Transition Time', 'Message', 'Reason', 'Type'],
  ...['Extension', 'Related Objects', 'Resource', 'Versions', 'Version', 'Events'],
];
const SPACE = '[ \\t\\u00A0]';
const KEY = String.raw`(?<=^|[\s>}\x60])(?<!Resource |Fields )(${KEYS.join('|').replaceAll(' ', '\\s')}):(?=\s|$)`;
const ELISION = String.raw`(?<=^|\n)[> \t]{0,40}([[<(]?(?:\.{3}|…|-{0,3}snip|output omitted))`;
const COMMAND = String.raw`\b(?:oc|kubectl|omc)${SPACE}(?:\S{1,200}${SPACE}){0,3}?(?:describe|get)${SPACE}`;
const DESCRIBED = /(?<=describe )(?:co|clusteroperators?(?:\.config\.openshift\.io)?)[ /]([a-z\d][a-z\d.-]{0,252})/dy;
const FIELD = new RegExp(`${KEY}|${ELISION}|(?<=(?:^|\\n|[$#%>] )[./\x60]{0,3})${COMMAND}`, 'g');

const LONGEST_VALUE = 400;

export function fieldsOf({ source, start, text }: Passage): Field[] {
  const matches = [...text.matchAll(FIELD)];
  return matches.map((match, index) => {
    const from = match.index + match[0].length;
    const spanOf = (offset: number, word: string): Span => source.span(start + offset, start + offset + word.length);
    if (!match[1]) {
      DESCRIBED.lastIndex = from;
      const named = match[2] ? null : DESCRIBED.exec(text);
      const word = named?.[1] ?? '';
      const at = spanOf(named?.indices?.[1]?.[0] ?? from, word);
      return { key: match[2] ? 'elision' : 'command', word, at, text: '', end: at.end };
    }
    const rest = text.slice(from, Math.min(from + LONGEST_VALUE, matches[index + 1]?.index ?? text.length));
    // A value may have been wrapped onto the next line.
    const [lead = ''] = /^[\s>*]*/.exec(rest) ?? [];
    const [line = ''] = rest.slice(lead.length).split(/\r?\n/, 1);
    const [word = ''] = /^[^\s*\x60{]*/.exec(line) ?? [];
    const at = spanOf(from + (word ? lead.length : 0), word);
    const end = at.start + (word ? line.length : 0);
    return { key: match[1].replace(/\s/g, ' '), word, at, text: line.trimEnd(), end };
  });
}
