import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The release that a cold run must be no slower than. */
export const RELEASE = '2de3042';

/** Builds that commit of this project in `folder`, with today's libraries. Returns its command's script. */
export function buildRelease(folder: string): string {
  mkdirSync(folder);
  const archive = execFileSync('git', ['archive', RELEASE], { maxBuffer: Number.POSITIVE_INFINITY });
  execFileSync('tar', ['--extract'], { cwd: folder, input: archive });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  execFileSync(process.execPath, [...process.execArgv, 'scripts/build-package.ts'], { cwd: folder });
  return join(folder, 'lib/cli/main.js');
}
