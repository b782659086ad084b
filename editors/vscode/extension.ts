import { commands, type ExtensionContext, env, UIKind, Uri, window } from 'vscode';
import {
  LanguageClient,
  type ShowDocumentParams,
  type ShowDocumentResult,
  TransportKind,
} from 'vscode-languageclient/node';
import { OPEN_IN_SITE, SETTINGS_SECTION, STATUS } from '../../src/lsp/protocol.ts';
import { StatusItem } from './status-item.ts';

let client: LanguageClient | undefined;

/** code-server forwards a port on loopback, but drops the link's path. So that is put back. */
async function openThroughProxy({ uri }: ShowDocumentParams): Promise<ShowDocumentResult> {
  const link = Uri.parse(uri);
  const site = await env.asExternalUri(link.with({ path: '/' }));
  return { success: await env.openExternal(Uri.joinPath(site, link.path)) };
}

export async function activate(context: ExtensionContext): Promise<void> {
  // A `module` is run by the Node inside VS Code, so none has to be installed.
  const server = {
    module: context.asAbsolutePath('server/lib/cli/main.js'),
    args: ['lsp'],
    transport: TransportKind.stdio,
  };
  // By name and not by language, since other extensions claim YAML files for languages of their own.
  const patterns = [
    '**/*.{yaml,yml,json,go}',
    '**/{image-references,Kustomization}',
    '**/*{Dockerfile,Containerfile}*',
  ];
  const documentSelector = patterns.map((pattern) => ({ scheme: 'file', pattern }));
  const middleware = env.uiKind === UIKind.Web ? { window: { showDocument: openThroughProxy } } : {};
  client = new LanguageClient(SETTINGS_SECTION, 'Operator Conventions', server, { documentSelector, middleware });
  const statusItem = new StatusItem(documentSelector);
  context.subscriptions.push(
    statusItem,
    client.onNotification(STATUS, (status) => statusItem.update(status)),
    commands.registerCommand('operatorConventions.restart', () => client?.restart()),
    commands.registerCommand('operatorConventions.openActiveFileInSite', () =>
      commands.executeCommand(OPEN_IN_SITE, window.activeTextEditor?.document.uri.toString() ?? ''),
    ),
  );
  await client.start();
}

export function deactivate(): Promise<void> | undefined {
  return client?.stop();
}
