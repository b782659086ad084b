import fc from 'fast-check';
import { dump, loadAll } from 'js-yaml';
import { expect, it } from 'vitest';
import { applyFixes, check } from '../checks/index.ts';
import { APPLIERS } from '../checks/platform/api.ts';
import { exampleIds, loadExample } from '../src/examples.ts';
import { prepareShare } from '../src/validator/share/prepare.ts';

const RUNS = { numRuns: Number(process.env.FUZZ_RUNS ?? 600), seed: Number(process.env.FUZZ_SEED ?? 1) };
const examples = exampleIds().map((id) => loadExample(id));

const NOISE = [...'\n\t\r :-#&*!|>[]{}"\'`,%@\\\0\u00A0\u2028', '---\n', '{{', '<<: ', '\uD83D', '```\n', '${X}'];
const ODD_VALUES = [null, true, 0, -1.5, 1e30, '', ' ', 'constructor', '${X}', [], [null], [[]], {}, { toString: 1 }];

function damageText(text, [where, length, noise]) {
  const at = where % (text.length + 1);
  return text.slice(0, at) + NOISE[noise % NOISE.length] + text.slice(at + (length % 12));
}

function fieldsOf(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...fieldsOf(value[key])]);
}

function damageValue(text, damage) {
  const [where, action, odd] = damage;
  let documents;
  try {
    // The copy through JSON throws on a cyclic anchor.
    documents = JSON.parse(JSON.stringify(loadAll(text, null, { json: true })));
  } catch {
    return damageText(text, damage);
  }
  const fields = fieldsOf(documents);
  if (fields.length === 0) return text;
  const [parent, key] = fields[where % fields.length];
  if (action % 4 === 0 && !Array.isArray(parent)) parent[odd % 2 ? '__proto__x' : 'constructor'] = parent[key];
  parent[key] = action % 4 === 1 ? undefined : structuredClone(ODD_VALUES[odd % ODD_VALUES.length]);
  return documents.map((each) => dump(each, { skipInvalid: true }).replace('__proto__x', '__proto__')).join('---\n');
}

const damaged = fc
  .record({
    example: fc.nat(examples.length - 1),
    file: fc.nat(),
    inValues: fc.boolean(),
    damages: fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(), fc.nat()), { minLength: 1, maxLength: 3 }),
    applier: fc.constantFrom(undefined, ...APPLIERS),
  })
  .map(({ example, file, inValues, damages, applier }) => {
    const { inputs, options } = examples[example];
    const damage = (text) => damages.reduce(inValues ? damageValue : damageText, text);
    return {
      inputs: inputs.map((input, at) => (at === file % inputs.length ? { ...input, text: damage(input.text) } : input)),
      options: { applier, ...options },
    };
  });

it('runs every convention to its end, with each span and edit inside its input', () =>
  fc.assert(
    fc.asyncProperty(damaged, async ({ inputs, options }) => {
      const { findings } = await check(inputs, options);
      for (const { message, file, role, line, column, endLine, endColumn, fixes } of findings) {
        expect(message).not.toMatch(/could not run|\bundefined\b(?! field)|\[object Object\]|\bNaN\b/);
        const lines = inputs
          .find((input) => input.name === file && input.role === role)
          .text.replace(/\r(?!\r*\n)/g, '\n')
          .split('\n');
        expect(line < endLine || (line === endLine && column <= endColumn)).toBe(true);
        expect(column).toBeGreaterThan(0);
        expect(endColumn).toBeLessThanOrEqual(lines[endLine - 1].length + 1);
        for (const edit of fixes.flatMap((fix) => fix.edits)) {
          const { text } = inputs.find((input) => input.name === edit.file && !input.role);
          expect(0 <= edit.start && edit.start <= edit.end && edit.end <= text.length).toBe(true);
        }
      }
    }),
    RUNS,
  ));

it('offers no fix that breaks the text’s syntax', () =>
  fc.assert(
    fc.asyncProperty(damaged, async ({ inputs, options }) => {
      const isSyntax = ({ rule }) => rule === 'input/syntax';
      const { findings } = await check(inputs, options);
      if (findings.some(isSyntax)) return;
      for (const fix of findings.flatMap(({ fixes }) => fixes)) {
        expect((await check(applyFixes(inputs, [fix]), options)).findings.filter(isSyntax)).toEqual([]);
      }
    }),
    RUNS,
  ));

it('can share any of them', () =>
  fc.assert(
    fc.asyncProperty(damaged, async (work) => {
      expect((await prepareShare(work, '/check/')).needed.comment.link).toMatch(/^\/check\/#v1\./);
    }),
    { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 4) },
  ));
