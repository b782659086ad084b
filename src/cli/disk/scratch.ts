import { chmodSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';

const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A temporary folder. `interrupted` fires before it is removed, so that programs which write to it can be ended. */
export interface Scratch {
  folder: string;
  interrupted: AbortSignal;
}

/** Go's module cache, for one, makes its folders read-only. */
function makeWritable(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true }))
    if (entry.isDirectory()) makeWritable(join(folder, entry.name));
}

export function removeFolder(folder: string): void {
  makeWritable(folder);
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** The folder is removed when `use` ends, and also when the process is interrupted. */
export async function withScratch<Result>(use: (scratch: Scratch) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const stopListening = (): void => {
    for (const signal of INTERRUPTS) process.off(signal, interrupt);
  };
  function interrupt(signal: NodeJS.Signals): void {
    controller.abort();
    removeFolder(folder);
    stopListening();
    process.kill(process.pid, signal);
  }
  for (const signal of INTERRUPTS) process.on(signal, interrupt);
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'operator-conventions-')));
  try {
    return await use({ folder, interrupted: controller.signal });
  } finally {
    // A signal that came during synchronous work is delivered only on the event loop's next turn.
    await setImmediate();
    removeFolder(folder);
    stopListening();
  }
}
