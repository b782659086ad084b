import { existsSync } from 'node:fs';
import { check, createSession, type Finding, type Input } from '../../checks/index.ts';
import { isGoFile } from '../../checks/input/api.ts';
import { parseTarget } from '../../checks/platform/api.ts';
import { UsageError } from '../cli/terminal.ts';
import type { FolderStatus } from '../lsp/protocol.ts';
import type { CheckParams, OpenDocument } from '../lsp/worker-protocol.ts';
import { type Disk, readDisk, withOpenDocuments } from './disk.ts';
import { Files, nameInFolder } from './files.ts';
import type { Snapshot } from './snapshot.ts';
import { Watcher } from './watcher.ts';

/** The first syntax finding of each file. */
function syntaxFindings(findings: Finding[]): Map<string, Finding> {
  const faults = findings.filter(({ rule, role }) => rule === 'input/syntax' && !role);
  return new Map(faults.toReversed().map((finding) => [finding.file, finding]));
}

function textsOf(inputs: Input[]): Map<string, string> {
  return new Map(inputs.filter(({ role }) => !role).map(({ name, text }) => [name, text]));
}

/** Go that does not parse is reported only if it has changed since the base, and there may be no base. */
async function findingsOfEditedGo(inputs: Input[], saved: Map<string, string>): Promise<Finding[]> {
  const edited = inputs.filter(
    ({ name, text, role, changed }) => isGoFile(name) && !role && !changed && text !== saved.get(name),
  );
  return edited.length > 0 ? (await check(edited.map((input) => ({ ...input, changed: true })))).findings : [];
}

function releaseOf({ release, verdicts }: Snapshot): string | undefined {
  const inferred = verdicts.flatMap((verdict) => (verdict.type === 'crd' && verdict.release) || []);
  return parseTarget(release ?? inferred[0] ?? '')?.name;
}

/** Checks the current folder as the command would, with the editor's open documents laid over the files. */
export class FolderChecker {
  /** Null until a check has succeeded, and after one has failed. */
  snapshot: Snapshot | null = null;
  readonly #session = createSession();
  readonly #watcher: Watcher;
  /** `key` holds the settings that it was read with. */
  #disk: (Disk & { key: string }) | undefined;
  /** Each file's text when it last parsed. */
  #lastParsed = new Map<string, string>();

  constructor(onDiskChange: () => void) {
    this.#watcher = new Watcher(onDiskChange);
  }

  async check(params: CheckParams): Promise<FolderStatus> {
    const open = new Map(params.documents.map((document) => [nameInFolder(params.root, document.uri), document]));
    this.snapshot = null;
    try {
      const disk = await this.#read(params, open);
      this.snapshot = await this.#judge(disk, params.root, open);
      return {
        release: releaseOf(this.snapshot),
        base: disk.base?.name,
        problem: disk.problem ?? this.#watcher.problem,
      };
    } catch (error) {
      if (error instanceof UsageError) return { problem: `Nothing is checked. ${error.message}` };
      throw error;
    }
  }

  close(): void {
    this.#watcher.close();
  }

  async #read(params: CheckParams, open: Map<string, OpenDocument>): Promise<Disk> {
    const paths = params.onlyOpenFiles ? [...open.keys()].filter((name) => existsSync(name)) : ['.'];
    const key = JSON.stringify([paths, params.base]);
    if (params.readDisk || key !== this.#disk?.key) {
      this.#disk = undefined;
      await this.#watcher.renew({ withSubfolders: !params.onlyOpenFiles });
      this.#disk = { ...(await readDisk(paths, params.base, this.#session)), key };
    }
    return this.#disk;
  }

  async #judge(disk: Disk, root: string, open: Map<string, OpenDocument>): Promise<Snapshot> {
    const { judge } = disk.job;
    const typed = await withOpenDocuments(disk, open);
    const first = await judge(typed);
    const saved = textsOf(disk.job.inputs);
    const broken = syntaxFindings([...first.report.findings, ...(await findingsOfEditedGo(typed, saved))]);

    // While a line is half typed, the file's objects would vanish from the check of the other files.
    // So those are checked against the text that it had when it last parsed.
    const halfTyped = new Set([...broken.keys()].filter((name) => open.has(name) && this.#lastParsed.has(name)));
    const inputs = typed.map((input) =>
      !input.role && halfTyped.has(input.name) ? { ...input, text: this.#lastParsed.get(input.name) ?? '' } : input,
    );
    const judgement = halfTyped.size > 0 ? await judge(inputs) : first;
    this.#lastParsed = textsOf(inputs.filter(({ name }) => !broken.has(name) || halfTyped.has(name)));

    // It is an error only once it is saved.
    const quiet = (finding: Finding): Finding =>
      open.get(finding.file)?.text === saved.get(finding.file) ? finding : { ...finding, severity: 'note' };
    const { findings, verdicts } = judgement.report;
    return {
      files: new Files(root, open, typed),
      inputs,
      judge,
      judgement,
      release: disk.config.release,
      halfTyped,
      verdicts: verdicts.filter(({ file }) => !halfTyped.has(file)),
      findings: [
        ...findings.filter(({ file, role }) => !role && !halfTyped.has(file)),
        ...[...broken.values()].filter(({ file }) => halfTyped.has(file)).map(quiet),
      ],
    };
  }
}
