import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RolldownOutput } from 'rolldown';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const RULE = `\n\n${'='.repeat(78)}\n\n`;

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(?:licen[sc]e|notice|copying)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const credit = `By ${author?.name ?? author ?? 'its authors'}. Its package holds no licence file.`;
  return [`${name} ${version} (${license})`, ...(texts.length > 0 ? texts : [credit])].join('\n\n');
}

export function bundledFiles({ output }: RolldownOutput): string[] {
  return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}

/** The licence of each package that one of the bundled files belongs to. */
export function licenceNotices(bundled: string[]): string {
  const folders = new Set(bundled.flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []));
  return `${['The files in this folder include these libraries.', ...[...folders].sort().map(noticeOf)].join(RULE)}\n`;
}
