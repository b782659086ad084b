import { fork } from 'node:child_process';
import { delimiter, isAbsolute, join } from 'node:path';
import { createMessageConnection, IPCMessageReader, IPCMessageWriter } from 'vscode-languageserver/node';

export type Worker = ReturnType<typeof createMessageConnection>;

// This code runs from `src/lsp` or from `lib/cli`.
const PROGRAM = join(import.meta.dirname, '../../lib/lsp-worker/main.js');

/** The worker runs git inside a repository that nobody has vouched for. */
function guardedEnvironment(): NodeJS.ProcessEnv {
  const searched = (process.env.PATH ?? '').split(delimiter);
  return {
    ...process.env,
    // Otherwise a program named git in the repository could be the one that starts.
    PATH: searched.filter((folder) => isAbsolute(folder)).join(delimiter),
    NoDefaultCurrentDirectoryInExePath: '1',
    // A partial clone would fetch missing files, with whatever transport its settings name.
    GIT_NO_LAZY_FETCH: '1',
    GIT_ALLOW_PROTOCOL: 'none',
  };
}

/**
 * A process of its own lets the checks run in the folder, as the command does. It also keeps a long check
 * from blocking the editor's messages, and a crash from ending the server. Disposing of the result ends it.
 */
export function startWorker(root: string): Worker {
  const child = fork(PROGRAM, { cwd: root, env: guardedEnvironment(), execArgv: [], stdio: ['ignore', 2, 2, 'ipc'] });
  const worker = createMessageConnection(new IPCMessageReader(child), new IPCMessageWriter(child));
  child.on('error', () => worker.dispose()).on('exit', () => worker.dispose());
  worker.onDispose(() => child.kill());
  worker.listen();
  return worker;
}
