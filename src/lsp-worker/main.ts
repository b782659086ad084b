// The process that checks one workspace folder, which is its current folder. The language server starts it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import {
  CodeActionRequest,
  CodeLensRequest,
  createMessageConnection,
  HoverRequest,
  IPCMessageReader,
  IPCMessageWriter,
} from 'vscode-languageserver/node';
import { CheckRequest, DiskChangedNotification, SiteLinkRequest } from '../lsp/worker-protocol.ts';
import { FolderChecker } from './checker.ts';
import { codeActions } from './code-actions.ts';
import { codeLenses } from './code-lens.ts';
import { diagnosticsOf } from './diagnostics.ts';
import { EXPLANATIONS_FILE, type Explanations } from './explanations.ts';
import { hover } from './hover.ts';
import { siteLink } from './site-link.ts';

const explanations: Explanations = JSON.parse(readFileSync(join(import.meta.dirname, EXPLANATIONS_FILE), 'utf8'));
const server = createMessageConnection(new IPCMessageReader(process), new IPCMessageWriter(process));
const checker = new FolderChecker(() => void server.sendNotification(DiskChangedNotification));

server.onRequest(CheckRequest, async (params) => {
  const status = await checker.check(params);
  const diagnostics = checker.snapshot ? await diagnosticsOf(checker.snapshot) : {};
  // Changes on disk during the check are reported first, so that the server drops this result.
  await setImmediate();
  return { diagnostics, status };
});
server.onRequest(HoverRequest.type, (params) => checker.snapshot && hover(checker.snapshot, params, explanations));
server.onRequest(CodeActionRequest.type, (params) => checker.snapshot && codeActions(checker.snapshot, params));
server.onRequest(CodeLensRequest.type, (params) => checker.snapshot && codeLenses(checker.snapshot, params));
server.onRequest(SiteLinkRequest, ({ uri }) => checker.snapshot && siteLink(checker.snapshot, uri));
server.listen();
process.on('disconnect', () => process.exit());
