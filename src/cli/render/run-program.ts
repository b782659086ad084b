import { type SpawnOptions, spawn } from 'node:child_process';
import { LIMITS } from '../../../checks/input/api.ts';
import { environmentOutsideHook } from '../disk/git.ts';
import type { Scratch } from '../disk/scratch.ts';
import { UsageError } from '../terminal.ts';

/** A build was tried, and gave nothing to check. */
export class RenderFailure extends UsageError {
  /** What to do about it, where more is known than the tool's words. */
  readonly remedy: string | undefined;

  constructor(message: string, remedy?: string) {
    super(message);
    this.remedy = remedy;
  }
}

const MOST_TOOL_MILLISECONDS = 120_000;
const MOST_COMPLAINT_CHARACTERS = 20_000;

function lastWords(stderr: string): string {
  const isNoise = /^# Warning|^Use --debug|found symbolic link in path/;
  const lines = stderr.split('\n').filter((line) => /\S/.test(line) && !isNoise.test(line));
  return lines.slice(-5).join(' ').slice(-1500);
}

/** Gives what the program printed. It gets a process group of its own, so that all that it starts ends with it. */
export function runProgram(
  [program = '', ...args]: string[],
  options: Pick<SpawnOptions, 'cwd' | 'env' | 'shell' | 'timeout'>,
  interrupted: AbortSignal,
): Promise<string> {
  const hasGroups = process.platform !== 'win32';
  const env = { ...environmentOutsideHook(), ...options.env };
  const child = spawn(program, args, { ...options, env, detached: hasGroups, stdio: ['ignore', 'pipe', 'pipe'] });
  function endGroup(): void {
    try {
      if (child.pid) process.kill(hasGroups ? -child.pid : child.pid, 'SIGKILL');
    } catch {
      // All of it has ended already.
    }
  }
  interrupted.addEventListener('abort', endGroup);
  let [stdout, stderr] = ['', ''];
  return new Promise<string>((resolve, reject) => {
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      stdout += text;
      if (stdout.length <= LIMITS.size) return;
      endGroup();
      child.stdout.destroy();
      reject(new RenderFailure(`it printed more than ${Math.floor(LIMITS.size / 2 ** 20)} MB`));
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      stderr = (stderr + text).slice(-MOST_COMPLAINT_CHARACTERS);
    });
    child.on('error', reject).on('exit', endGroup);
    child.on('close', (status, signal) => {
      if (status === 0) resolve(stdout);
      else if (child.killed) reject(new RenderFailure('it took too long'));
      else reject(new RenderFailure(lastWords(stderr) || `it ended with ${status ?? signal}`));
    });
  }).finally(() => interrupted.removeEventListener('abort', endGroup));
}

/** Runs the first of the commands that is on the PATH. Every argument is ours or an absolute path, and plugins stay off. */
export async function runTool(commands: string[][], { folder, interrupted }: Scratch): Promise<string> {
  // Kustomize has git fetch a remote base, and git's other protocols can start programs.
  const env = { GIT_ALLOW_PROTOCOL: 'https', HELM_PLUGINS: `${folder}/no-plugins`, TMPDIR: folder };
  for (const command of commands) {
    try {
      return await runProgram(command, { cwd: folder, env, timeout: MOST_TOOL_MILLISECONDS }, interrupted);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    }
  }
  const programs = commands.map(([program]) => `\`${program}\``).join(' or ');
  throw new UsageError(`\`--render\` needs ${programs} on the PATH.`);
}

/** One document of a tool's output, and the absolute path of the file that the tool says it came from. */
export interface RenderedDocument {
  text: string;
  origin: string;
  /** Helm deletes a hook and makes it anew, so it is never upgraded. */
  isHook?: boolean;
}
