import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { check } from '../checks/index.ts';
import schema from '../public/schemas/report.v1.json';
import { loadExample } from '../src/examples.ts';
import { argumentsFor, command, commandExampleIds, filesOf } from './support/command.ts';
import { folderWith } from './support/folders.ts';

const validate = new Ajv({ allowUnionTypes: true, allErrors: true }).compile(schema);
const DESCRIBED_TYPES = schema.definitions.verdict.allOf.map((branch) => branch.if.properties.type.const);

describe.each(commandExampleIds())('the command on %s', (id) => {
  const { inputs, options } = loadExample(id);
  const copy = () => folderWith(filesOf({ inputs }));
  const args = argumentsFor({ inputs, options });

  it('gives what the page gives, in JSON that fits the published schema', async () => {
    const printed = JSON.parse((await command(copy(), [...args, '--format', 'json'])).stdout);
    const { findings, verdicts } = await check(inputs, options);
    expect([printed.findings, printed.verdicts]).toEqual([findings, verdicts]);
    expect(validate(printed) || validate.errors).toBe(true);
    expect(DESCRIBED_TYPES).toEqual(expect.arrayContaining(verdicts.map(({ type }) => type)));
  });

  it.each(['--fix', '--unsafe-fixes'])('changes nothing with a second %s', async (flag) => {
    const folder = copy();
    async function fixedFiles() {
      const { stderr } = await command(folder, [...args, flag]);
      expect(stderr).not.toMatch(/Left|defect/);
      return inputs.map(({ name }) => readFileSync(`${folder}/${name}`, 'utf8'));
    }
    expect(await fixedFiles()).toEqual(await fixedFiles());
  });
});
