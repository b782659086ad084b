import { posix } from 'node:path';
import { check, type Input, type Report } from '../../checks/index.ts';
import { toFragment } from '../work/link.ts';
import { shortUrlFor } from './site.ts';
import type { Snapshot } from './snapshot.ts';

/** Firefox takes addresses of up to a megabyte. */
const LONGEST_FRAGMENT = 1_000_000;

function answersFor(name: string, { findings, verdicts }: Report): string[] {
  return [
    ...findings.filter(({ file, role }) => file === name && !role).map(({ rule, line }) => `${rule} ${line}`),
    ...verdicts.filter(({ file }) => file === name).map(({ type, line, tone }) => `${type} ${line} ${tone}`),
  ];
}

/** The file, and then each folder above it. */
function widerAndWider(name: string): string[] {
  return name === '.' ? [name] : [name, ...widerAndWider(posix.dirname(name))];
}

/**
 * A link to the bundled site with the file, and with as much around it as its results depend on.
 * It never leads to the configured site: a repository must not choose where its reader's files go.
 */
export async function siteLink({ files, inputs, judgement, release }: Snapshot, uri: string): Promise<string | null> {
  const name = files.nameOf(uri);
  const isFile = (input: Input): boolean => input.name === name && !input.role;
  if (!inputs.some(isFile)) return null;
  const wanted = answersFor(name, judgement.report);
  for (const path of widerAndWider(name)) {
    const isWithin = (input: Input): boolean => path === '.' || `${input.name}/`.startsWith(`${path}/`);
    const others = inputs.filter((input) => isWithin(input) && !isFile(input));
    const work = { inputs: [...inputs.filter(isFile), ...others], options: { release } };
    const given = path === '.' ? wanted : answersFor(name, await check(work.inputs, work.options));
    if (!wanted.every((answer) => given.includes(answer))) continue;
    const fragment = await toFragment(work);
    return fragment.length > LONGEST_FRAGMENT ? null : shortUrlFor(`/check/${fragment}`);
  }
  return null;
}
