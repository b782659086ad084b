import fc from 'fast-check';
import { exampleIds, loadExample } from '../../src/examples.ts';

const examples = exampleIds().map((id) => loadExample(id));

export const PROPERTY = { seed: Number(process.env.FUZZ_SEED ?? 23), numRuns: Number(process.env.FUZZ_RUNS ?? 150) };

/** The inputs of one or two examples, as given by name or as found in a folder. */
export const someInputs = fc
  .tuple(fc.array(fc.constantFrom(...examples), { minLength: 1, maxLength: 2 }), fc.boolean())
  .map(([chosen, discovered]) =>
    chosen.flatMap(({ inputs }, at) => inputs.map((input) => ({ ...input, name: `${at}/${input.name}`, discovered }))),
  );

const onLines = (change) => (inputs, which, where) =>
  inputs.map((input, at) => {
    const lines = input.text.split('\n');
    return at === which % inputs.length ? { ...input, text: change(lines, where % lines.length).join('\n') } : input;
  });

const EDITS = {
  dropLine: onLines((lines, at) => lines.toSpliced(at, 1)),
  indentLine: onLines((lines, at) => lines.with(at, ` ${lines[at]}`)),
  typeInLine: onLines((lines, at) => lines.with(at, `${lines[at]}x`)),
  addProse: onLines((lines, at) => lines.toSpliced(at, 0, 'It broke on Tuesday.')),
  cutShort: onLines((lines, at) => lines.slice(0, at)),
  reorder: (inputs) => inputs.toReversed(),
  dropInput: (inputs, which) => (inputs.length > 1 ? inputs.toSpliced(which % inputs.length, 1) : inputs),
  addOldCopy: (inputs, which) => {
    const input = inputs[which % inputs.length];
    return [{ ...input, name: `old${inputs.length}/${input.name}`, role: 'previous' }, ...inputs];
  },
  addKustomization: (inputs) => [
    ...inputs,
    { name: `${inputs.length % 2}/kustomization.yaml`, text: '{}', discovered: true },
  ],
  nothing: (inputs) => inputs,
};

export const someEdit = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.nat(20), fc.nat(200));

export const edited = (inputs, [name, which, where]) => EDITS[name](inputs, which, where);
