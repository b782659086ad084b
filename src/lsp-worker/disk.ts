import { existsSync } from 'node:fs';
import { Readable } from 'node:stream';
import type { Input, Session } from '../../checks/index.ts';
import { isGoFile, isYamlFile } from '../../checks/input/api.ts';
import { type Job, prepareJob } from '../cli/check/job.ts';
import type { Config } from '../cli/config/config.ts';
import { configFinder } from '../cli/config/find.ts';
import { walkedAmong } from '../cli/config/scope.ts';
import { comparable } from '../cli/past/since.ts';
import { Progress } from '../cli/progress.ts';
import { UsageError } from '../cli/terminal.ts';
import type { OpenDocument } from '../lsp/worker-protocol.ts';
import { type Base, findBase } from './base.ts';

/** What the command would read for `check . --since <base>`. */
export interface Disk {
  job: Job;
  config: Config;
  base?: Base;
  problem?: string;
}

const SILENT = { write: () => {} };

/** Nothing is rendered, so no program but git starts. A base that cannot be read leaves the rest working. */
export async function readDisk(paths: string[], baseSetting: string, session: Session): Promise<Disk> {
  const config = await configFinder()('.');
  const streams = { stdin: Readable.from([]), stdout: SILENT, stderr: SILENT };
  const prepare = (base?: Base): Promise<Job> =>
    prepareJob(paths, { since: base && [base.commit], session }, streams, new Progress(SILENT));
  try {
    const base = findBase(baseSetting);
    const job = await prepare(base);
    return { job, config, base, problem: job.unreadable[0] };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { job: await prepare(), config, problem: `Nothing is compared with git. ${error.message}` };
  }
}

/** The command reads the old Go only if the saved Go types differ from it. If they do not, they stand in for it. */
function typesAtBase(saved: Input[], typed: Input[], { commit }: Base): Input[] {
  if (saved.some(({ name, role }) => role && isGoFile(name))) return [];
  const isCode = ({ name, role }: Input): boolean => !role && !isYamlFile(name);
  return comparable(saved.filter(isCode), typed.filter(isCode)).map(({ name, text, applier }): Input => {
    return { name, text, applier, role: 'previous', revision: commit, discovered: true, background: true };
  });
}

/** The inputs as they would be if every open document were saved. */
export async function withOpenDocuments(
  { job, config, base }: Disk,
  open: Map<string, OpenDocument>,
): Promise<Input[]> {
  const edited = base && { changed: true };
  const saved = job.inputs.map((input): Input => {
    const text = input.role ? input.text : (open.get(input.name)?.text ?? input.text);
    // Even an open file was not asked for by name: most YAML is no manifest, and needs no warning of that.
    return { ...input, discovered: true, ...(text !== input.text && { text, ...edited }) };
  });
  const known = new Set(saved.filter(({ role }) => !role).map(({ name }) => name));
  const unsaved = [...open.keys()].filter((name) => !known.has(name) && !existsSync(name) && !config.excludes(name));
  const added = (await walkedAmong(unsaved)).map((name): Input => {
    return { name, text: open.get(name)?.text ?? '', discovered: true, applier: config.applierOf(name), ...edited };
  });
  const inputs = [...saved, ...added];
  return base ? [...inputs, ...typesAtBase(job.inputs, inputs, base)] : inputs;
}
