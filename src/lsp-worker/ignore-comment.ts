import { isDeepStrictEqual } from 'node:util';
import { loadAll } from 'js-yaml';
import type { Edit, Finding } from '../../checks/index.ts';
import { isGoFile, isYamlFile } from '../../checks/input/api.ts';
import type { Files } from './files.ts';

const IGNORE_COMMENT = /^\s*(?:#|\/\/)\s*\+?operator-conventions:\s*ignore\s/;

function commentFor({ file, rule }: Finding): string {
  // controller-gen would copy a plain comment into the CRD's description. It leaves out a line that starts with `+`.
  return `${isGoFile(file) ? '// +operator-conventions:ignore' : '# operator-conventions: ignore'} ${rule} (say why)`;
}

/** Within a value of several lines, what looks like a comment is text. */
function keepsValues(text: string, { start, text: inserted }: Edit): boolean {
  const values = (yaml: string): unknown[] => loadAll(yaml, null, { json: true });
  try {
    return isDeepStrictEqual(values(text), values(text.slice(0, start) + inserted + text.slice(start)));
  } catch {
    return false;
  }
}

/** The edit that silences a finding. Undefined where no comment can stand, as in JSON. */
export function ignoreEdit(finding: Finding, files: Files): Edit | undefined {
  const { file } = finding;
  if (/\.json$/i.test(file) || finding.rule === 'input/internal-error') return undefined;
  const document = files.document(file);
  const line = finding.line - 1;
  const above = line > 0 ? files.lineText(file, line - 1) : '';
  const [lineBreak = '\n'] = /\r\n?|\n/.exec(document.getText()) ?? [];
  const [, mark = '', indent = ''] = /^(\uFEFF?)([ \t]*)/.exec(files.lineText(file, line)) ?? [];
  // A comment covers only the next line, so a new line would push an earlier one out of reach.
  const [position, text] = IGNORE_COMMENT.test(above)
    ? [{ line: line - 1, character: above.length }, ` ${commentFor(finding)}`]
    : [{ line, character: mark.length }, indent + commentFor(finding) + lineBreak];
  const start = document.offsetAt(position);
  const edit = { file, start, end: start, text };
  return !isYamlFile(file) || keepsValues(document.getText(), edit) ? edit : undefined;
}
