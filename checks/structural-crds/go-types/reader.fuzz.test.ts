// The test setup fails on any internal error.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { loadExample } from '../../../src/examples.ts';
import { crdFile, field, goFile, judgeGo, widget } from '../../../tests/support/go-types.ts';
import { check } from '../../index.ts';
import { DEFINITIONS } from './markers/definitions.ts';
import { Scanner } from './markers/scanner.ts';
import { printValue, readValue } from './markers/values.ts';

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 150) };

async function expectPlacesInside(inputs) {
  const { findings, verdicts } = await check(inputs);
  const textOf = (file, role) => inputs.find((input) => input.name === file && input.role === role).text;
  for (const { file, role, line } of [...findings, ...verdicts])
    expect(line).toBeLessThanOrEqual(textOf(file, role).split('\n').length);
  for (const { file, start, end } of findings.flatMap(({ fixes }) => fixes.flatMap(({ edits }) => edits))) {
    expect(start >= 0 && start <= end && end <= textOf(file).length).toBe(true);
  }
}

// biome-ignore format: a plain list
const piece = fc.constantFrom(
  '{', '}', '(', ')', '[', ']', '*', '`', '"', "'", '\\', ',', ';', ':', '=', '.', '-', ' ', '\n', '\r\n', '//', '/*', '*/', '+', '1', '1e', '08', 'true', 'a',
  'name', '__proto__', 'constructor', 'rule=', 'self.a', 'map', 'type ', 'struct', 'func', 'Widget', '\u{1F600}',
);
const jumble = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));

it('takes any damage to a file', () => {
  const [{ text }] = loadExample('structural-crds/go-traps').inputs;
  const damage = fc.array(fc.tuple(fc.nat(text.length), fc.nat(12), jumble), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(damage, fc.constantFrom('types.go', 'pasted'), (cuts, name) => {
    const damaged = cuts.reduce((now, [at, length, put]) => now.slice(0, at) + put + now.slice(at + length), text);
    return expectPlacesInside([{ name, text: damaged }]);
  });
  return fc.assert(property, RUNS);
});

const value = fc.oneof(
  fc.constantFrom('', '=1', '=a', '=map', '=set', '={}', '=a;b', '=object', ':rule="self.a == oldSelf.a"'),
  jumble.map((text) => `=${text.replace(/[\r\n]/g, '')}`),
);
const markers = fc.array(
  fc.tuple(fc.constantFrom(...DEFINITIONS), value).map(([{ name }, written]) => `// +${name}${written}`),
  { maxLength: 2 },
);
const type = fc
  .tuple(
    fc.constantFrom('', '', '*', '[]', 'map[string]', 'map[T]', '[][]'),
    fc.constantFrom(
      'string',
      'int32',
      'T',
      'U',
      'WidgetSpec',
      'Widget',
      'Gone',
      'any',
      'corev1.Affinity',
      'metav1.Condition',
      'corev1.PodTemplateSpec',
      'resource.Quantity',
    ),
  )
  .map((parts) => parts.join(''));
const types = fc
  .tuple(type, type, type, type, markers, markers, markers, fc.constantFrom('', '= '))
  .map(([a, b, inlined, t, onA, onT, onKind, alias]) =>
    widget(`${field(`A ${a}`, ...onA)}\tC ${inlined} \`json:",inline"\``, {
      more: `${onT.join('\n')}\ntype T ${alias}${t}\n\ntype U struct {\n${field(`A ${b}`)}}`,
      onKind: onKind.join('\n'),
    }),
  );

it('takes any markers on any types, also as an update and beside another CRD', async () => {
  const copy = crdFile((await judgeGo(widget(field('A metav1.Condition')))).verdict);
  const property = fc.asyncProperty(types, types, fc.boolean(), (now, old, hasCopy) =>
    expectPlacesInside([goFile(now), goFile(old, { role: 'previous' }), ...(hasCopy ? [copy] : [])]),
  );
  return fc.assert(property, RUNS);
});

it('reads back the values that it writes into markers', () => {
  const scalar = fc.oneof(fc.string({ unit: 'grapheme' }), fc.integer(), fc.boolean());
  const written = fc.oneof(
    scalar,
    fc.array(fc.string(), { minLength: 1 }),
    fc.dictionary(fc.string(), scalar, { noNullPrototype: true }),
  );
  fc.assert(
    fc.property(written, (each) => void expect(readValue(new Scanner(printValue(each), 0), 'any')).toEqual(each)),
    RUNS,
  );
});
