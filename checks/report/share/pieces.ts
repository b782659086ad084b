import type { Span } from '../../core/source.ts';
import type { Input } from '../../index.ts';
import { readInputs } from '../../input/read.ts';
import type { Reading } from '../../input/reading.ts';
import { type Origin, YamlDocument } from '../../input/yaml/document.ts';
import type { Node, Tree } from '../../input/yaml/tree.ts';

/** A part of one line that a link may be able to do without. */
export interface Piece {
  /** The index of its input. */
  input: number;
  start: number;
  text: string;
  /** Equal values have to stay equal. Comments and lines outside manifests do not. */
  isValue: boolean;
}

type Cut = Omit<Piece, 'input'>;

const VALUE_LINE = /[^\s>][^\r\n]*/g;
const OTHER_LINE = /[^\s>#+-][^\r\n]*/g;
const FIELD = /^[\s>-]*(?:["']?([\w./-]+)["']?:(?:\s+|$))?["']?/;
const COMMENT = /(?<=#[ \t]{0,8})[^\s#][^\r\n]*/g;
// An escape is matched so that its letters do not count as the start of a word.
const ESCAPE_OR_WORD = /\\+(?:u[\da-fA-F]{4}|.)|[\p{L}\p{N}][^\s"'`,:;=()[\]{}<>\\|]*/gu;
const FRAME_KEYS = ['kind', 'apiVersion'];
const PLAIN_KEY = /^[\w./$-]+$/;
const TELLS_NOTHING = /^(?:true|false|null|-?\d{1,3}|hidden-\d+x*|\(left out\))$/i;

function* cuts(pattern: RegExp, text: string, [start, end]: [number, number], isValue: boolean): Generator<Cut> {
  for (const match of text.slice(start, end).matchAll(pattern)) {
    yield { start: start + match.index, text: match[0].trimEnd(), isValue };
  }
}

/** The starts of the scalars that only say what the document is: its keys, kinds and API versions. */
function frameOf(tree: Tree): Set<number> {
  const frame = new Set<number>();
  for (const node of tree.mappings()) {
    for (const { name, key, value } of tree.entries(node)) {
      if (PLAIN_KEY.test(name) || name === '<<') frame.add(key.start);
      if (FRAME_KEYS.includes(name) && typeof value.value === 'string') frame.add(value.start);
    }
  }
  return frame;
}

/** Without quotes, or a block scalar's header. */
function contentOf({ style, start, end }: Node, offset: number, text: string): [number, number] | undefined {
  if (style === 'plain') return [offset + start, offset + end];
  if (style === 'quoted') return [offset + start + 1, offset + end - 1];
  if (style !== 'block-scalar') return undefined;
  return [offset + start + text.slice(offset + start, offset + end).search(/\s|$/), offset + end];
}

/** YAML that does not parse keeps its keys and kinds too, so that its fault can be seen. */
function* cutsOfOtherText(text: string, range: [number, number], broken: Span[]): Generator<Cut> {
  for (const line of cuts(OTHER_LINE, text, range, false)) {
    const isComment = /#\s*$/.test(text.slice(Math.max(0, line.start - 8), line.start));
    const [field = '', key] = FIELD.exec(line.text) ?? [];
    if (isComment || !broken.some(({ start, end }) => start <= line.start && line.start < end)) yield line;
    else if (!FRAME_KEYS.includes(key ?? '') || /\s/.test(line.text.slice(field.length)))
      yield {
        start: line.start + field.length,
        text: line.text.slice(field.length).replace(/["'],?$/, ''),
        isValue: true,
      };
  }
}

function* cutsOfInput(text: string, { manifests, faults, suspectedFaults }: Reading): Generator<Cut> {
  const origins = new Set(manifests.flatMap((each): Origin | [] => (each instanceof YamlDocument ? each.origin : [])));
  const broken = [...faults, ...suspectedFaults].map(({ within }) => within);
  let from = 0;
  for (const { tree, offset } of origins) {
    const root = tree.node(0);
    yield* cutsOfOtherText(text, [from, offset + root.start], broken);
    from = offset + root.start;
    const frame = frameOf(tree);
    for (const node of tree.nodes()) {
      const content = contentOf(node, offset, text);
      if (!content || content[0] < from) continue;
      yield* cuts(COMMENT, text, [from, content[0]], false);
      if (!frame.has(node.start)) yield* cuts(VALUE_LINE, text, content, true);
      from = offset + node.end;
    }
    yield* cuts(COMMENT, text, [from, offset + root.end], false);
    from = Math.max(from, offset + root.end);
  }
  yield* cutsOfOtherText(text, [from, text.length], broken);
}

const tellsSomething = ({ text }: Piece): boolean => !TELLS_NOTHING.test(text) && /[^\s,[\]{}]/.test(text);

/** Manifests' values and comments, and every line of other text, in order. */
export function piecesOf(inputs: Input[]): Piece[] {
  // Each is read alone and without its role, so that no object is set aside as a patch or as live.
  return inputs
    .flatMap(({ name, text }, input) =>
      readInputs([{ name, text }])
        .readings.slice(0, 1)
        .flatMap((reading) => Array.from(cutsOfInput(text, reading), (cut) => ({ ...cut, input }))),
    )
    .filter(tellsSomething);
}

export function wordsOf({ input, start, text }: Piece): Piece[] {
  return Array.from(cuts(ESCAPE_OR_WORD, text, [0, text.length], true), (cut) => ({
    ...cut,
    input,
    start: start + cut.start,
  })).filter((word) => !word.text.startsWith('\\') && tellsSomething(word));
}
