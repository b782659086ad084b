// Prints the editor's table of docs/performance.md: the time from an edit to its diagnostics, and memory over many edits.
import { execFileSync, spawn } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { createMessageConnection, type PublishDiagnosticsParams } from 'vscode-languageserver/node';
import { DEBOUNCE_MILLISECONDS } from '../src/lsp/protocol.ts';
import { median, RUNS, runNode } from './measure.ts';
import { REAL_CRDS } from './real-crds.ts';
import { printTable, type Row, ratio, whole } from './table.ts';

const COMMAND = resolve('lib/cli/main.js');
const EDITS = Number(process.env.BENCH_EDITS ?? 1000);
const WARM_UP_EDITS = 50;
const FAULT = 'structural-crds/';

function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'operator-conventions-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  return folder;
}

/** A repository, so that the server also compares each CRD with its last commit, which `check .` does not. */
const workspace = scratchFolder();
cpSync(REAL_CRDS, workspace, { recursive: true });
const author = ['-c', 'user.name=a', '-c', 'user.email=a@example.com'];
for (const args of [['init'], ['add', '--all'], [...author, 'commit', '--message', 'Add CRDs']])
  execFileSync('git', args, { cwd: workspace, stdio: 'ignore' });
const files = readdirSync(workspace)
  .filter((name) => name.endsWith('.yaml'))
  .map((name) => ({
    uri: pathToFileURL(join(workspace, name)).href,
    text: readFileSync(join(workspace, name), 'utf8'),
  }))
  .filter(({ text }) => /^apiVersion: apiextensions.k8s.io\/v1$/m.test(text) && / type: string$/m.test(text))
  .sort((a, b) => a.text.length - b.text.length);
type File = (typeof files)[number];

const heaps = scratchFolder();
const server = spawn(process.execPath, [COMMAND, 'lsp', '--stdio'], {
  env: {
    ...process.env,
    HEAP_FOLDER: heaps,
    NODE_OPTIONS: `--expose-gc --require "${resolve('bench/heap-on-signal.cjs')}"`,
  },
  stdio: ['pipe', 'pipe', 'inherit'],
});
const connection = createMessageConnection(server.stdout, server.stdin);
let onDiagnostics = (_: PublishDiagnosticsParams): void => {};
connection.onNotification('textDocument/publishDiagnostics', (params) => onDiagnostics(params));
connection.listen();
await connection.sendRequest('initialize', {
  processId: process.pid,
  rootUri: pathToFileURL(workspace).href,
  capabilities: {},
});
await connection.sendNotification('initialized', {});

let version = 0;

/** Misspells one type, differently each time, and waits for that finding. Returns the milliseconds that it took. */
async function edit({ uri, text }: File, { debounced }: { debounced: boolean }): Promise<number> {
  const textDocument = { uri, version: ++version };
  const typo = `string${version}`;
  const published = new Promise<PublishDiagnosticsParams>((resolve) => {
    onDiagnostics = (params) => params.uri === uri && params.version === version && resolve(params);
  });
  const start = performance.now();
  const contentChanges = [{ text: text.replace(/(?<= type: )string$/m, typo) }];
  await connection.sendNotification('textDocument/didChange', { textDocument, contentChanges });
  // A request makes the server check at once.
  if (!debounced) await connection.sendRequest('textDocument/codeLens', { textDocument });
  const { diagnostics } = await published;
  const milliseconds = performance.now() - start - (debounced ? DEBOUNCE_MILLISECONDS : 0);
  if (!diagnostics.some(({ code }) => String(code).startsWith(FAULT)))
    throw new Error(`${uri} got no finding for ${typo}.`);
  return milliseconds;
}

async function whileOpen<Result>(file: File, work: () => Promise<Result>): Promise<Result> {
  const textDocument = { ...file, languageId: 'yaml', version: ++version };
  await connection.sendNotification('textDocument/didOpen', { textDocument });
  await edit(file, { debounced: false });
  const result = await work();
  await connection.sendNotification('textDocument/didClose', { textDocument });
  return result;
}

/** Of the server and its worker together. */
async function liveMegabytes(): Promise<number> {
  let bytes = 0;
  for (const pid of readdirSync(heaps).map((name) => Number.parseInt(name, 10))) {
    const file = join(heaps, `${pid}.heap`);
    process.kill(pid, 'SIGUSR2');
    while (!existsSync(file)) await sleep(10);
    bytes += Number(readFileSync(file, 'utf8'));
    rmSync(file);
  }
  return bytes / 1e6;
}

/** The two take turns, so that a change in the machine's load falls on both. */
async function latencyRow(title: string, file: File, goal?: number): Promise<Row> {
  const [edits, colds]: [number[], number[]] = [[], []];
  await whileOpen(file, async () => {
    for (let run = 0; run < RUNS; run++) {
      colds.push(runNode([COMMAND, 'check', workspace]).milliseconds);
      edits.push(await edit(file, { debounced: true }));
    }
  });
  const [warm, cold] = [median(edits), median(colds)];
  const cells = [
    `${whole(warm)} ms`,
    `A cold \`check .\`: ${whole(cold)} ms`,
    goal ? ratio(warm / cold, goal) : (warm / cold).toFixed(2),
    String(goal ?? 'None'),
  ];
  return [`Edit to diagnostics, less the debounce: ${title} (${whole(file.text.length / 1000)} KB)`, () => cells];
}

async function memoryRow(file: File): Promise<Row> {
  const megabytesAfter = async (edits: number): Promise<number> => {
    for (let done = 0; done < edits; done++) await edit(file, { debounced: false });
    return liveMegabytes();
  };
  const [before = 0, after = 0] = await whileOpen(file, async () => [
    await megabytesAfter(WARM_UP_EDITS),
    await megabytesAfter(EDITS),
  ]);
  const cells = [`${whole(after)} MB`, `Before them: ${whole(before)} MB`, ratio(after / before, 1.05), '1.05'];
  return [`Live heap after ${whole(EDITS)} edits`, () => cells];
}

const typical = files[files.length >> 1] as File;
printTable(
  ['The language server on the real CRDs', 'Measured', 'Against', 'Ratio', 'Goal'],
  [
    await memoryRow(typical),
    await latencyRow('the median CRD', typical, 0.1),
    // An edited file is parsed whole, and this one is a large part of the workspace.
    await latencyRow('the largest', files.at(-1) as File),
  ],
);
await connection.sendRequest('shutdown');
await connection.sendNotification('exit');
