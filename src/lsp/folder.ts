import { DEBOUNCE_MILLISECONDS } from './protocol.ts';
import type { Worker } from './worker-process.ts';
import { type CheckParams, CheckRequest, type CheckResult, DiskChangedNotification } from './worker-protocol.ts';

export interface FolderHost {
  startWorker(): Worker;
  /** What to check, as of now. */
  params(): Promise<Omit<CheckParams, 'readDisk'>>;
  /** Never called with a result that a change has overtaken. */
  publish(result: CheckResult): void;
}

/** Decides when one workspace folder is checked: one check at a time, and again if anything changed meanwhile. */
export class Folder {
  readonly #host: FolderHost;
  #worker: Worker | undefined;
  #timer: NodeJS.Timeout | undefined;
  #running: Promise<void> | undefined;
  #isStale = false;
  #mustReadDisk = false;
  #isClosed = false;

  constructor(host: FolderHost) {
    this.#host = host;
  }

  changed({ onDisk = false } = {}): void {
    this.#isStale = true;
    this.#mustReadDisk ||= onDisk;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#settle(), DEBOUNCE_MILLISECONDS);
  }

  /** Passes a request to the worker once it has checked the newest text. */
  async ask<Result>(method: string, params: object): Promise<Result | null> {
    await this.#settle();
    return this.#worker?.sendRequest<Result>(method, params) ?? null;
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.#worker?.dispose();
  }

  async #settle(): Promise<void> {
    while (!this.#isClosed && (this.#isStale || this.#running)) {
      this.#running ??= this.#check().finally(() => {
        this.#running = undefined;
      });
      await this.#running;
    }
  }

  async #check(): Promise<void> {
    const readDisk = this.#mustReadDisk;
    this.#isStale = this.#mustReadDisk = false;
    let result: CheckResult;
    try {
      const params = await this.#host.params();
      if (this.#isClosed) return;
      this.#worker ??= this.#startWorker();
      result = await this.#worker.sendRequest(CheckRequest, { ...params, readDisk });
    } catch (error) {
      const problem = `The check failed, and runs again at your next edit. This is a defect in it: ${(error as Error).message}`;
      result = { diagnostics: {}, status: { problem } };
    }
    if (!this.#isStale && !this.#isClosed) this.#host.publish(result);
  }

  #startWorker(): Worker {
    const worker = this.#host.startWorker();
    worker.onNotification(DiskChangedNotification, () => this.changed({ onDisk: true }));
    worker.onDispose(() => {
      this.#worker = undefined;
    });
    return worker;
  }
}
