import { CONTROLS } from './controls.ts';

// Jira's wiki markup. Text from the input must stay text: no mention, image, link, macro or emoticon may come from it.

const ESCAPED = [
  // Links, mentions, images, macros and tables.
  /[[\]{}!|]/,
  // Text effects, which need a word's edge on one side; and issue keys.
  /[*^~]|\?(?=\?)|(?<![\p{L}\p{N}])[-+_]|[-+_](?![\p{L}\p{N}])|(?<=[A-Z\d]{2})-(?=\d)/u,
];
// A backslash does not stop these: line breaks, entities, bare addresses and emoticons.
const AS_ENTITY =
  /[\\<>&@#]|:(?=[/()DPp-])|(?<=mailto|file):|;(?=-?\))|\((?=(?:[a-z/!?+*-]|on|off|\*[a-z]|flag|flagoff)\))/;
const SPECIAL = new RegExp(`(${AS_ENTITY.source})|${ESCAPED.map(({ source }) => source).join('|')}`, 'gu');

function jiraText(text: string): string {
  return text
    .replace(CONTROLS, ' ')
    .replace(SPECIAL, (character, asEntity?: string) =>
      asEntity ? `&#${character.charCodeAt(0)};` : `\\${character}`,
    );
}

/** A headline, message or remedy: what is between backticks becomes monospaced. */
export function jiraProse(prose: string): string {
  const parts = prose.split(/`([^`]*)`/);
  return parts
    .map((part, index) => (index % 2 === 1 && part.trim() ? `{{${jiraText(part.trim())}}}` : jiraText(part)))
    .join('')
    .trim()
    .replace(/^(h[1-6]|bq)\./, '$1&#46;');
}
