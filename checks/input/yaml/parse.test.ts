import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isMap, isScalar, isSeq, parseDocument as parseWithYaml, stringify } from 'yaml';
import { Source, textOf } from '../../core/source.ts';
import { parseDocument } from './parse.ts';

const parse = (text) => parseDocument(new Source({ name: 'a', text }, 0), 0, text).document;

it.each([
  ['y', true],
  ['Off', false],
  ['yEs', 'yEs'],
  ['~', null],
  ['010', 8],
  ['08', 8],
  ['0x1F', 31],
  ['1_000', 1000],
  ['-.5', -0.5],
  ['1e3', 1000],
  ['4.10', 4.1],
  ['4.10.1', '4.10.1'],
  ['1:30', '1:30'],
  ['2024-01-02', '2024-01-02'],
  ['!!str 0', '0'],
  ['!custom x', 'x'],
])('reads %s as kubectl does', (written, value) => {
  expect(parse(`k: ${written}`).value).toEqual({ k: value });
});

it('lets a merge key overwrite the keys above it, as kubectl does', () => {
  expect(parse('base: &base {a: 2, b: 2}\nx: {a: 1, <<: *base, b: 3}').value.x).toEqual({ a: 2, b: 3 });
});

it.each([
  ['a: &x !!str b  # c', ['a'], 'b'],
  ['a:\n- \n- b # c\n', ['a', 1], 'b'],
  ['a: {k, b: c}', ['a', 'b'], 'c'],
  ['a: [k: v, b]', ['a', 1], 'b'],
  ['x: &x {k: v}\na: *x # c\n', ['a'], '*x'],
  ['x: &x {k: v}\na: *x', ['a', 'k'], 'v'],
  ['é😀: 1\na: 1\na: last', ['a'], 'last'],
  ['a:\n  b: 1\n  c:\n# next\nd: 1', ['a'], 'b: 1\n  c:'],
  ['__proto__: own', ['__proto__'], 'own'],
])('finds the span in %j', (text, path, written) => {
  expect(textOf(parse(text).place(path).value)).toBe(written);
});

function* leaves(node, path) {
  if (isScalar(node)) yield [path, node];
  if (isSeq(node)) for (const [index, item] of node.items.entries()) yield* leaves(item, [...path, index]);
  if (isMap(node)) for (const pair of node.items) yield* leaves(pair.value, [...path, pair.key.value]);
}

it('agrees with a second parser on where every scalar is', () => {
  const word = fc.stringMatching(/^[a-d][a-d #:'"\n,-]{0,12}$/);
  const { mapping } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      word,
      fc.integer(),
      fc.constant(null),
      fc.array(tie('value'), { maxLength: 3 }),
      tie('mapping'),
    ),
    mapping: fc.dictionary(fc.stringMatching(/^[a-d][a-d ./]{0,5}$/), tie('value'), {
      minKeys: 1,
      maxKeys: 4,
      noNullPrototype: true,
    }),
  }));
  const layout = fc.record({
    collectionStyle: fc.constantFrom('any', 'flow'),
    indentSeq: fc.boolean(),
    indent: fc.integer({ min: 2, max: 4 }),
  });
  fc.assert(
    fc.property(mapping, layout, (value, options) => {
      const text = stringify(value, options);
      const document = parse(text);
      expect(document.value).toEqual(value);
      for (const [path, { range }] of leaves(parseWithYaml(text).contents, [])) {
        expect(textOf(document.place(path).value)).toBe(text.slice(range[0], range[1]).trimEnd());
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
