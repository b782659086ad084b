import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { defineConvention, failure } from '../checks/core/convention.ts';
import { overallOf } from '../checks/core/overall.ts';
import { check } from '../checks/index.ts';
import { readInputs } from '../checks/input/read.ts';
import { SourceReader } from '../checks/input/source-reader.ts';
import { Inventory } from '../checks/platform/inventory/index.ts';
import { onlyNew } from '../checks/report/novelty.ts';
import { model } from '../checks/structural-crds/analyse.ts';
import { loadExample } from '../src/examples.ts';

const { inputs } = loadExample('structural-crds/missing-type/wrong');
const RULE = 'input/internal-error';
const broken = (object, method) =>
  vi.spyOn(object, method).mockImplementation(() => {
    throw new TypeError('injected');
  });

beforeEach(() => failure.outcome.mockRestore());
afterEach(() => vi.restoreAllMocks());

it('does not load the model of a convention that does not apply', async () => {
  const loadModel = vi.fn();
  await defineConvention({ slug: 'sixth', applies: () => false, loadModel }).run(readInputs(inputs).workspace);
  expect(loadModel).not.toHaveBeenCalled();
});

it.each([
  ['a model', model, 'analyse', inputs],
  ['the reader', SourceReader.prototype, 'read', inputs],
  ['the inventory', Inventory.prototype, 'unpaired', [...inputs, { ...inputs[0], role: 'previous' }]],
])('a throw in %s is an error that covers the input', async (_, object, method, given) => {
  broken(object, method);
  const report = await check(given);
  expect(report.findings).toContainEqual(
    expect.objectContaining({ rule: RULE, severity: 'error', message: expect.stringContaining('injected') }),
  );
  expect(report.coverage).toContainEqual(expect.objectContaining({ file: inputs[0].name, line: 1, state: 'failed' }));
  expect(overallOf(report)).toMatchObject({ isGreen: false, gaps: [{ rule: RULE }] });
});

it('is excused by no option, comment or base commit', async () => {
  broken(model, 'analyse');
  const commented = inputs.map((input) => ({
    ...input,
    text: `# operator-conventions: ignore ${RULE}\n${input.text}`,
  }));
  const checked = { inputs: commented, report: await check(commented, { ignore: [RULE] }) };
  expect(onlyNew(checked, checked).report.findings).toMatchObject([{ rule: RULE }]);
});
