// The places in one document where secrets are written. Each finder gives the scalars there, as they are written.
import type { Range } from '../lines.ts';
import { CREDENTIAL_HINT, namesCredential, namesPassword, namesSetting, namesSeveral } from './names.ts';
import { blockAt, type Continues, flowAt, marginBefore, quotedAt, type Scalar, type Value } from './values.ts';

const QUOTE = String.raw`\\{0,7}["'”]?`;
const SPACE = String.raw`[^\S\n]{0,40}`;
const keyPattern = (names: string, flags = 'g'): RegExp =>
  new RegExp(String.raw`(?<![\w./-])(${names})${QUOTE}${SPACE}:${SPACE}`, flags);

const NAME_START = /\\{0,7}["'“]?([\w./-]*)$/;
const BARE_WORD = /(?:\{\{.{0,400}?\}\}|[^\s"'`,;&\\)\]}]|[,;&)\]}](?![\s"',\]}]|$|[\w.-]+=))+/y;

function bareWordAt(text: string, start: number): Value {
  BARE_WORD.lastIndex = start;
  const end = BARE_WORD.test(text) ? BARE_WORD.lastIndex : start;
  return { scalars: [{ start, end }], end };
}

/** The whole name that `offset` lies in, up to there, and the indentation before it if it begins its line. */
function nameBefore(text: string, offset: number): { name: string; margin: string | undefined } {
  const [written = '', name = ''] = NAME_START.exec(text.slice(Math.max(0, offset - 100), offset)) ?? [];
  return { name, margin: marginBefore(text, offset - written.length) };
}

function valueAt(text: string, start: number, margin: string | undefined, continues?: Continues): Value {
  if (margin === undefined) return flowAt(text, start) ?? quotedAt(text, start) ?? bareWordAt(text, start);
  const block = blockAt(text, start, margin, continues);
  const flow = flowAt(text.slice(0, block.end), start);
  // What follows the closing bracket on its line, as in `{a}b`, makes it no flow collection.
  return flow && /^[^\S\n]*(?:[,#\r\n\]}]|$)/.test(text.slice(flow.end, flow.end + 40)) ? flow : block;
}

/** Reads the value after each match, and goes on behind it, so that no text is read twice. */
function* scalarsAfter(
  text: string,
  pattern: RegExp,
  read: (match: RegExpExecArray, start: number) => Value | undefined,
): Generator<Scalar> {
  const search = new RegExp(pattern);
  for (let match = search.exec(text); match; match = search.exec(text)) {
    const value = read(match, search.lastIndex);
    if (!value?.scalars.length) continue;
    yield* value.scalars;
    search.lastIndex = Math.max(search.lastIndex, value.end);
  }
}

const SECRET_KIND = new RegExp(
  String.raw`(?:\b|(?<=\\n))(?:kind[\s\\"'“”:]{1,40}(?:[&!]\S+ )?Secret(?:List)?(?![\w-])|type${QUOTE}:${SPACE}${QUOTE}(?:Opaque|kubernetes\.io/(?:tls|dockerc|basic-auth|ssh-auth|service-account-token)))`,
  'gi',
);
const DATA_KEY = new RegExp(
  String.raw`(?:(?<![\w./-])|(?<=\\n))(string_?data|data|literals)${QUOTE}${SPACE}(?::${SPACE}|(?=\r?\n))`,
  'gi',
);
const FIELD_OF_OBJECT = /^(?:- |[\]}]|["']?(?:apiVersion|kind|metadata|type|immutable|data|stringData)["']?\s*:|\S+:$)/;

/** A pasted Secret may have lost its indentation, and a template has actions at any depth. */
const staysInData: Continues = (content) =>
  !FIELD_OF_OBJECT.test(content) && /^(?:#|\{\{|\S+:\s|\S+(?: \S+)?$)/.test(content);

/** The column from which a `data` key is a Secret's. A deeper `kind: Secret` only refers to one. */
function secretColumn(text: string, isSecretFile: boolean): number {
  let column = isSecretFile && !/\bkind\b/.test(text) ? 0 : Number.POSITIVE_INFINITY;
  for (const { index } of text.matchAll(SECRET_KIND))
    column = Math.min(column, nameBefore(text, index).margin?.length ?? 0);
  return column;
}

/** A Secret's `data` and `stringData`, and the `literals` that kustomize makes one from. */
export function secretData(text: string, isSecretFile: boolean): Iterable<Scalar> {
  let column: number | undefined;
  let generators: RegExpMatchArray[] | undefined;
  return scalarsAfter(text, DATA_KEY, ({ 1: key = '', index }, start) => {
    const inHunkHeader = text.startsWith('@@ ', index - 3);
    const margin = inHunkHeader ? ' ' : nameBefore(text, index).margin;
    if (key === 'literals') {
      generators ??= [...text.matchAll(/\b(secret|configMap)Generator\b/g)].slice(0, 100);
      if (generators.findLast((each) => (each.index ?? 0) < index)?.[1] === 'configMap') return undefined;
      const { scalars, end } = valueAt(text, start, margin, (content) => content.startsWith('#'));
      return { scalars: scalars.map((scalar) => afterEquals(text, scalar)), end };
    }
    if (key.length === 'data'.length) {
      column ??= secretColumn(text, isSecretFile);
      // One line of a broken Secret may be indented a little too far.
      if (column > (margin?.length ?? Number.MAX_SAFE_INTEGER) + 1) return undefined;
    }
    return margin === undefined
      ? (flowAt(text, start) ?? restOfString(text, start))
      : valueAt(text, start, margin, staysInData);
  });
}

function afterEquals(text: string, scalar: Scalar): Scalar {
  const name = /^["']?[\w.-]+=/.exec(text.slice(scalar.start, scalar.end))?.[0] ?? '';
  return { ...scalar, start: scalar.start + name.length };
}

/** YAML inside a string, or collapsed onto one line, has no indentation to say where a value ends. */
function restOfString(text: string, start: number): Value | undefined {
  const rest = /(?:\\n +|(?=[a-z\d_.-]+: ))((?:[^"\\\n]|\\.){1,9999})/y;
  rest.lastIndex = start;
  const content = rest.exec(text)?.[1];
  return content
    ? { scalars: [{ start: rest.lastIndex - content.length, end: rest.lastIndex }], end: rest.lastIndex }
    : undefined;
}

/**
 * Of a mapping below a credential's name only `value` is one: the rest refers to it, or describes it.
 * Below a name such as `credentials`, each entry is one unless its own name says otherwise.
 */
function ownScalars({ scalars }: Value, name: string): Value {
  const isOwn = (key: string | undefined): boolean =>
    key === undefined || key === 'value' || (key !== '#' && namesSeveral(name) && !namesSetting(key));
  const own = scalars.filter(({ key, start, end }) => end > start && isOwn(key));
  return { scalars: own, end: own.at(-1)?.end ?? 0 };
}

const ASSIGNMENT = new RegExp(
  String.raw`(?:${CREDENTIAL_HINT})[\w.-]{0,24}(?=(${QUOTE}${SPACE}(:=|=(?!=)|:)?${SPACE}))`,
  'gi',
);
/** What may stand before the value: a header's scheme, or the API server's words for a value that it refuses. */
const LEAD_IN = /^(?:(?:Bearer|Basic|token) |(?:Invalid|Unsupported) value: (?!"(?:string|integer|object|null)"))/i;
const NEXT_ARGUMENT = /["']?(?:\r?\n[ \t>+]*- +|, *| +(?:\\\r?\n *)?)(?![\s-])/y;
/** After a colon in a sentence, such a word begins the rest of an error message. */
const PLAIN_WORD = /^(?:[A-Za-z][a-z]*|[A-Z]+|[a-z/.-]+)[.:]?$/;

function assignedValue(text: string, match: RegExpExecArray, nameEnd: number, isCode: boolean): Value | undefined {
  const { 1: gap = '', 2: operator } = match;
  if (!operator && gap === '' && text[nameEnd] !== '\n' && text[nameEnd] !== '\r') return undefined;
  const { name, margin } = nameBefore(text, nameEnd);
  if (!(operator || name.startsWith('--')) || !namesCredential(name)) return undefined;
  let start = nameEnd + gap.length;
  if (isCode || operator === ':=') return quotedAt(text, start);
  if (!operator) {
    NEXT_ARGUMENT.lastIndex = nameEnd;
    if (!NEXT_ARGUMENT.test(text)) return undefined;
    return ownScalars(valueAt(text, NEXT_ARGUMENT.lastIndex, undefined), name);
  }
  // `name="…` opens a string, but `"name=", …` closes one.
  if (operator === '=' && /^["'][\s,\]]/.test(text.slice(start, start + 2))) return undefined;
  if (operator === '=' && /\s$/.test(gap) && !/^\s/.test(gap)) return undefined;
  const leadIn = LEAD_IN.exec(text.slice(start, start + 30))?.[0] ?? '';
  start += leadIn.length;
  const value = ownScalars(valueAt(text, start, operator === ':' ? margin : undefined), name);
  if (operator === '=' || margin !== undefined || leadIn || quotedAt(text, start)) return value;
  const isInFlow = /[{,]\s*\\*["']?$/.test(text.slice(Math.max(0, nameEnd - name.length - 8), nameEnd - name.length));
  if (gap === ':' && !namesPassword(name)) return undefined;
  const goesOn = /^ \w/.test(text.slice(value.end, value.end + 2));
  const isProse = PLAIN_WORD.test(text.slice(start, value.end)) && (goesOn || !(isInFlow || namesPassword(name)));
  return isProse ? undefined : value;
}

/** `password: x`, `"token": "x"`, `API_KEY=x` and `--token x`. In code, only a string literal counts. */
export function namedCredentials(text: string, isCode: boolean): Iterable<Scalar> {
  return scalarsAfter(text, ASSIGNMENT, (match, nameEnd) => assignedValue(text, match, nameEnd, isCode));
}

/** All that stands below the keys that `names`, a pattern, matches. */
export function valuesOfFields(text: string, names: string): Iterable<Scalar> {
  if (!names) return [];
  return scalarsAfter(text, keyPattern(names), ({ 1: name = '', index }, start) =>
    valueAt(text, start, nameBefore(text, index + name.length).margin),
  );
}

const VALUE_KEY = keyPattern('value');
const NAME_FIELD = new RegExp(String.raw`${keyPattern('name|path').source}${QUOTE}([\w./~-]+)`, 'g');
const ITEM_END = /\n[ \t>+#]*- |\},/;
const ITEM_START = /\n[ \t>+#]*- |(?<![{$])\{(?!\{)|\},/;

/** The `value` of a variable, a parameter or a patch whose `name` or `path` is a credential's. */
export function credentialVariables(text: string): Iterable<Scalar> {
  return scalarsAfter(text, VALUE_KEY, ({ index }, start) => {
    const before = text
      .slice(Math.max(0, index - 400), index)
      .split(ITEM_START)
      .at(-1);
    const [after] = text.slice(start, start + 400).split(ITEM_END, 1);
    const isCredential = [...`${before}\n${after}`.matchAll(NAME_FIELD)].some(
      ({ 2: name = '' }) => namesCredential(name) || name.startsWith('/stringData/'),
    );
    return isCredential ? valueAt(text, start, nameBefore(text, index).margin) : undefined;
  });
}

const ARGUMENT =
  /--from-literal[= ]["']?[\w.-]+=|\blogin\b[^\n]{0,200}? -p[ =]?|\bcurl\b[^\n]{0,200}? (?:-u|--user) ["']?[\w.@-]+:|--(?:\w+-)?creds[= ][\w.@-]+:/g;

/** Arguments that hold a password without saying so. */
export function commandArguments(text: string): Iterable<Scalar> {
  return scalarsAfter(text, ARGUMENT, (_, start) => valueAt(text, start, undefined));
}

/** In each, the last group is the secret, and it ends the match. */
const SHAPES = [
  // A URL's password, which a terminal may have wrapped. `host:5000/image@sha256:…` has none.
  /:\/\/[^\s/:@"'<>]{0,200}:(?!\d{1,5}[/\s])([^\s"<>]{0,400}(?:\r?\n[^\s"<>]{0,400})??)(?=@(?!sha256:)\S)/g,
  /:\/\/([\w-]{20,400})(?=@)/g,
  /:(?=[^\s"'@/:]{3,100}@(?!sha\d)[\w-]+[.:])(?<=[\s"'=(][\w.-]{1,64}:)(?<!mailto:)([^@]+)/g,
  /(?:<(?:password|token)>|\b(?:password|token) ")([^\s"<]+)/g,
  // A line of a `.netrc` or a server's configuration.
  /(?:^[ \t]{0,40}|\blogin \S{1,64} )(?:password|requirepass) ([^\s"]+)(?=\r?$)/gm,
  /\b(?:data|stringData)\[[\w.-]{1,253}\]: Invalid value: \\{0,7}"([^"\\]+)/g,
  /\bBearer ([\w.~+/=-]{8,})/g,
  /\bhooks\.slack\.com\/services\/([\w/]+)/g,
  /\b((?:sha256~|gh[opsur]_|github_pat_|glpat-|xox[abprs]-|sk_live_|AKIA|eyJ[\w-]{8,999}\.eyJ)[\w.-]{12,})/g,
];
const PRIVATE_KEY = /(?<=-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----)(?:[\w\s+/=\\>:,]|-(?!--))+/g;
const ACTION_WITH_DEFAULT = /\{\{[^{}\n]{0,200}\bdefault\b[^\n]{0,400}?\}\}/g;

function* partsOf(text: string, part: RegExp, offset: number): Generator<Range> {
  for (const { 0: found, index } of text.matchAll(part))
    yield { start: offset + index, end: offset + index + found.length };
}

/** Text that is a credential by its form, wherever it stands. */
export function* credentialShapes(text: string): Generator<Range> {
  for (const shape of SHAPES) {
    for (const { 0: whole, 1: secret = '', index } of text.matchAll(shape))
      yield* partsOf(secret, /.+/g, index + whole.length - secret.length);
  }
  for (const { 0: key, index } of text.includes('PRIVATE KEY') ? text.matchAll(PRIVATE_KEY) : [])
    yield* partsOf(key, /(?<!\\)[A-Za-z\d][\w+/=]{3,}/g, index);
  for (const { 0: action, index } of text.matchAll(ACTION_WITH_DEFAULT)) {
    if (action.match(/\.[\w.]+/g)?.some(namesCredential)) yield { start: index, end: index + action.length };
  }
}

/** The values of a document's anchors, by name. */
export function anchoredValues(text: string): (name: string) => Scalar[] | undefined {
  const anchors = new Map(Array.from(text.matchAll(/(?<=[\s[{,])&([\w-]+)[^\S\n]*/g), (match) => [match[1], match]));
  return (name) => {
    const anchor = anchors.get(name);
    if (!anchor) return undefined;
    const before = text.slice(Math.max(0, anchor.index - 200), anchor.index);
    const margin = /(?:^|\n)([ >-]*)(?:[\w./"'-]+: *)?$/.exec(before)?.[1];
    return valueAt(text, anchor.index + anchor[0].length, margin).scalars;
  };
}
