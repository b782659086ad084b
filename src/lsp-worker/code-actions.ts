import { type CodeAction, CodeActionKind, type CodeActionParams, type WorkspaceEdit } from 'vscode-languageserver';
import { groupBy } from '../../checks/core/api.ts';
import type { Edit, Finding } from '../../checks/index.ts';
import { settle } from '../cli/check/fix.ts';
import { FIX_ALL } from '../lsp/protocol.ts';
import { diagnosticOf } from './diagnostics.ts';
import type { Files } from './files.ts';
import { ignoreEdit } from './ignore-comment.ts';
import { findingsAt, type Snapshot } from './snapshot.ts';

/** With versions, so that the editor refuses it once the text has moved on. */
function workspaceEdit(edits: Edit[], files: Files): WorkspaceEdit {
  const documentChanges = [...groupBy(edits, ({ file }) => file)].map(([name, inFile]) => {
    const document = files.document(name);
    return {
      textDocument: { uri: files.uriOf(name), version: files.versionOf(name) },
      edits: inFile.map(({ start, end, text }) => ({
        range: { start: document.positionAt(start), end: document.positionAt(end) },
        newText: text,
      })),
    };
  });
  return { documentChanges };
}

async function quickFixes(finding: Finding, { files, halfTyped }: Snapshot): Promise<CodeAction[]> {
  const diagnostics = [await diagnosticOf(finding, files)];
  const action = (title: string, edits: Edit[], isPreferred: boolean): CodeAction => ({
    title: title.replaceAll('`', ''),
    kind: CodeActionKind.QuickFix,
    diagnostics,
    isPreferred,
    edit: workspaceEdit(edits, files),
  });
  // Such a fix was worked out for another file's earlier text.
  const isOutdated = ({ file }: Edit): boolean => file !== finding.file && halfTyped.has(file);
  const ignore = ignoreEdit(finding, files);
  return [
    ...finding.fixes
      .filter(({ edits }) => !edits.some(isOutdated))
      .map((fix) => action(fix.title, fix.edits, fix.safe)),
    ...(ignore ? [action(`Ignore ${finding.rule} here`, [ignore], false)] : []),
  ];
}

/** One edit over the lines that differ, so that the cursor and marks elsewhere stay. */
function editBetween(file: string, before: string, after: string): Edit {
  const [old, fixed] = [before.split(/(?<=\n)/), after.split(/(?<=\n)/)];
  const most = Math.min(old.length, fixed.length);
  let head = 0;
  while (head < most && old[head] === fixed[head]) head++;
  let tail = 0;
  while (head + tail < most && old.at(-1 - tail) === fixed.at(-1 - tail)) tail++;
  const start = old.slice(0, head).join('').length;
  const end = old.slice(0, old.length - tail).join('').length;
  return { file, start, end, text: fixed.slice(head, fixed.length - tail).join('') };
}

/** What `check --fix` would do to this one file. */
async function fixAll(snapshot: Snapshot, name: string, kind: string): Promise<CodeAction[]> {
  const { inputs } = await settle(snapshot, snapshot.judgement, false, (file) => file === name);
  const before = snapshot.files.document(name).getText();
  const after = inputs.find((input) => input.name === name && !input.role)?.text ?? before;
  if (after === before) return [];
  const edit = workspaceEdit([editBetween(name, before, after)], snapshot.files);
  return [{ title: 'Apply all safe fixes of Operator Conventions in this file', kind, edit }];
}

export async function codeActions(snapshot: Snapshot, params: CodeActionParams): Promise<CodeAction[]> {
  const { textDocument, range, context } = params;
  const name = snapshot.files.nameOf(textDocument.uri);
  const isAsked = (kind: string): boolean => context.only?.some((only) => `${kind}.`.startsWith(`${only}.`)) ?? false;
  const mayFixAll = !snapshot.halfTyped.has(name);
  const actions = mayFixAll && isAsked(FIX_ALL) ? await fixAll(snapshot, name, FIX_ALL) : [];
  if (context.only && !isAsked(CodeActionKind.QuickFix)) return actions;

  // Anywhere on the line will do: some editors send only the cursor's place.
  const lines = { start: { ...range.start, character: 0 }, end: { ...range.end, character: Number.MAX_SAFE_INTEGER } };
  const here = findingsAt(snapshot, name, lines);
  for (const finding of here) actions.push(...(await quickFixes(finding, snapshot)));
  const hasSafeFix = ({ file, fixes }: Finding): boolean => file === name && fixes.some(({ safe }) => safe);
  if (mayFixAll && here.some(hasSafeFix) && snapshot.findings.filter(hasSafeFix).length > 1)
    actions.push(...(await fixAll(snapshot, name, CodeActionKind.QuickFix)));
  return actions;
}
