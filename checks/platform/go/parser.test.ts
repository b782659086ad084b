import { expect, it } from 'vitest';
import { Source } from '../../core/source.ts';
import { stringOf, unquote } from './literals.ts';
import { parseGo } from './parser.ts';

function parse(text, start = 0) {
  const source = new Source({ name: 'a.go', text }, 0);
  return parseGo({ span: source.span(start, text.length), text: text.slice(start) });
}

const outline = (node) =>
  node.children.length > 0 ? `${node.kind}(${node.children.map(outline).join(' ')})` : node.text;

it('keeps names, operators and keywords, and leaves out punctuation', () => {
  expect(outline(parse('if v := a.B(c, "d"); v >= true {}').root)).toBe(
    'SourceFile(IfStatement(if VarDecl(v := CallExpr(SelectorExpr(a B) Arguments(c "d"))) BinaryExp(v >= true) {}))',
  );
});

it.each([
  ['a == b.C', 'BinaryExp(a == SelectorExpr(b C))'],
  ['!a.B(c)', 'UnaryExp(! CallExpr(SelectorExpr(a B) Arguments(c)))'],
  ['a + b[i] * 2', 'BinaryExp(a + BinaryExp(IndexExpr(b i) * 2))'],
  ['a - b.C - d', 'BinaryExp(BinaryExp(a - SelectorExpr(b C)) - d)'],
  [
    'a == b.C && d.E < 1 || !f.G',
    'BinaryExp(BinaryExp(BinaryExp(a == SelectorExpr(b C)) && BinaryExp(SelectorExpr(d E) < 1)) || UnaryExp(! SelectorExpr(f G)))',
  ],
])('groups %s as Go does', (expression, expected) => {
  const value = parse(`x = ${expression}\n`).root.find('Assignment')[0].children.at(-1);
  expect([outline(value), value.text]).toEqual([expected, expression]);
  for (const node of value.find()) expect(node.parent.children).toContain(node);
});

it('gives offsets in the source, and the comments apart', () => {
  const { root, comments } = parse('prose\n// one\nx := "é" /* two */\n', 6);
  expect(comments.map(({ text, start }) => [text, start])).toEqual([
    ['// one', 6],
    ['/* two */', 22],
  ]);
  expect(root.find('String').map((node) => [stringOf(node), node.start, node.parent.kind])).toEqual([
    ['é', 18, 'VarDecl'],
  ]);
});

it.each([
  ['a line that ends in true', 'package p\nfunc f() {\n\ta := true\n\tb := false\n\tg(a, b)\n}\n'],
  ['a range without variables', 'package p\nfunc f() {\n\tfor range 10 {\n\t}\n}\n'],
  ['a line that ends in a block comment', 'package p\nfunc f() {\n\ta := g() /* b */\n\tc := a\n}\n'],
  ['a byte order mark and CRLF', '\uFEFFpackage p\r\n\r\ntype A struct {\r\n\tB int\r\n}\r\n'],
  ['a long chain', `package p\nvar a = "b"${' + "b"'.repeat(250)}\n`],
])('reads %s', (_, text) => {
  expect(parse(text).errors.map(({ at }) => at.start)).toEqual([]);
});

it('places a syntax error, and reads on', () => {
  const { root, errors } = parse('package p\ntype A struct {\n\tB int = 3\n}\ntype C string\n');
  expect(errors[0]).toMatchObject({ code: 'syntax' });
  expect(errors[0].at.source.position(errors[0].at.start).line).toBe(3);
  expect(root.find('TypeSpec').map((spec) => spec.child('DefName').text)).toEqual(['A', 'C']);
});

it.each([
  ['nesting', `x := ${'('.repeat(300)}`],
  ['nesting', `x := ${'* '.repeat(100_000)}a`],
  ['nesting', `type A ${'[]'.repeat(5000)}int`],
  ['size', ' '.repeat(5_000_000)],
])('refuses text past the limit on %s', (code, text) => {
  expect(parse(text).errors.map((error) => error.code)).toEqual([code]);
});

it.each([
  ['"a\\tb\\"\\u00e9\\101"', 'a\tb"éA'],
  ['`a\\d`', 'a\\d'],
  ['"a\\d"', undefined],
  ['"a"b"', undefined],
  ['"a', undefined],
])('unquotes %s', (literal, value) => {
  expect(unquote(literal)).toBe(value);
});
