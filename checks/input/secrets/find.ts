import { memoised, memoisedWeakly, once } from '../../core/collections.ts';
import type { Input } from '../../core/types.ts';
import { isGoFile } from '../file-kinds.ts';
import { documentRanges, LETTER_OR_DIGIT, type Range } from '../lines.ts';
import { passwordFieldsIn } from './password-fields.ts';
import {
  anchoredValues,
  commandArguments,
  credentialShapes,
  credentialVariables,
  namedCredentials,
  secretData,
  valuesOfFields,
} from './places.ts';
import { outsideSchemas } from './schemas.ts';

/** A sensitive part of one line, without the quotes or other marks around it. */
export interface Secret extends Range {
  /** Its name or form says that it is a credential. Other values of a Secret may be a host's or a user's name. */
  isCredential: boolean;
}

const OPENING_MARKS = /^(?:[\s#]*\\*["'“”„‘’]|[\s#]+)?[*&!@%`|>{[]?/;
const CLOSING_MARKS = /(?:\\{0,7}["'`“”‘’],?|[\]}])?\s{0,200}$/;
const SAYS_NOTHING = /^(?:true|false|null|yes|no|on|off|<?none>?|\d+ bytes|operator-conventions: .*)$/i;
/** A variable or a file's path, which says where the secret is. */
const REFERENCE = /^(?:\$\{\{? ?[\w.-]+ ?\}?\}?|\$\([\w.]+\)|\$[A-Z_]+|(?:\/[a-z\d_.-]+){2,})$/;
const ACTION = /\{\{.*?(?:\}\}|$)/g;
/** A string, a number, or a word that lacks its quotes: after `default`, or alone in the action. */
const LITERAL_IN_ACTION =
  /(["'`“])(?:[^\\]|\\.)*?\\?(?:\1|”)|(?<= )\d{3,}|(?<=\bdefault )\w[^\s|}]*|(?<=^\{\{ ?)(?!end|else)[^\s.$-]\S*?(?= ?\}\}$)/g;
const GO_COMMENT = /^[ \t]*\/\/.*/gm;

/** In a template, the text between actions and the literals in them: `{{ .Values.password | default "this" }}`. */
function* literalsOfTemplate(written: string): Generator<Range> {
  let from = 0;
  for (const { 0: action, index } of written.matchAll(ACTION)) {
    yield { start: from, end: index };
    for (const { 0: literal, index: at } of action.matchAll(LITERAL_IN_ACTION))
      yield { start: index + at, end: index + at + literal.length };
    from = index + action.length;
  }
  yield { start: from, end: written.length };
}

function* contentOf(text: string, { start, end }: Range): Generator<Range> {
  const written = text.slice(start, end);
  const isTemplate = /(?<!\$)\{\{/.test(written) && written.length < 2000;
  for (const part of isTemplate ? literalsOfTemplate(written) : [{ start: 0, end: written.length }]) {
    const marked = written.slice(part.start, part.end);
    const opening = OPENING_MARKS.exec(marked)?.[0].length ?? 0;
    const content = marked.slice(opening).replace(CLOSING_MARKS, '');
    const from = start + part.start + opening;
    if (LETTER_OR_DIGIT.test(content) && !SAYS_NOTHING.test(content) && !REFERENCE.test(content))
      yield { start: from, end: from + content.length };
  }
}

function* secretsInDocument(text: string, name: string, passwordFields: string): Generator<Secret> {
  const isCode = isGoFile(name) || /^package \w+\r?$/m.test(text);
  // Comments on Go types become a CRD's descriptions.
  const searched = isCode ? text.replace(GO_COMMENT, (comment) => ' '.repeat(comment.length)) : text;
  const places: [Iterable<Range>, boolean][] = [
    [secretData(searched, /secret/i.test(name)), false],
    [namedCredentials(searched, isCode), true],
    [valuesOfFields(searched, passwordFields), true],
    [credentialVariables(searched), true],
    [commandArguments(searched), true],
    [credentialShapes(searched), true],
  ];
  const anchored = once(() => anchoredValues(text));
  const aliases = once(() => new Set(text.match(/(?<=\*)[\w-]+/g)));
  const followed = new Set<string>();
  for (const [scalars, isCredential] of places) {
    const queue = [...scalars];
    for (const scalar of queue) {
      // An alias without an anchor, or an anchor without an alias, is a password that lacks its quotes.
      const [, mark, label = ''] = /^([*&])([\w-]+)\s*$/.exec(text.slice(scalar.start, scalar.end)) ?? [];
      if (mark === '&' ? aliases().has(label) : followed.has(label)) continue;
      const target = mark === '*' ? anchored()(label) : undefined;
      if (target) followed.add(label);
      for (const each of target ?? []) queue.push(each);
      if (!target) for (const range of contentOf(text, scalar)) yield { ...range, isCredential };
    }
  }
}

function merged(secrets: Secret[]): Secret[] {
  const apart: Secret[] = [];
  for (const secret of secrets.sort((a, b) => a.start - b.start)) {
    const last = apart.at(-1);
    if (!last || last.end < secret.start) apart.push(secret);
    else {
      last.end = Math.max(last.end, secret.end);
      last.isCredential ||= secret.isCredential;
    }
  }
  return apart;
}

type NamedText = Pick<Input, 'name' | 'text'>;

function findSecrets({ name, text }: NamedText, passwordFields: string): Secret[] {
  const secrets: Secret[] = [];
  for (const part of outsideSchemas(text)) {
    const partText = text.slice(part.start, part.end);
    for (const { start, end } of documentRanges(partText, 0)) {
      const offset = part.start + start;
      for (const secret of secretsInDocument(partText.slice(start, end), name, passwordFields))
        secrets.push({ ...secret, start: offset + secret.start, end: offset + secret.end });
    }
  }
  return merged(secrets);
}

const secretsIn = memoisedWeakly((input: NamedText) => memoised((fields: string) => findSecrets(input, fields)));

/** The sensitive parts of one text. They are in order and do not overlap. */
export type SecretFinder = (input: NamedText) => Secret[];

/** The one place that decides what is sensitive. A schema in one of the inputs may mark a field of another. */
export function secretFinder(inputs: NamedText[]): SecretFinder {
  const fields = once(() => {
    const names = new Set(inputs.flatMap((input) => passwordFieldsIn(input)));
    return Array.from(names, (name) => name.replace(/\W/g, '\\$&')).join('|');
  });
  return (input) => secretsIn(input)(fields());
}
