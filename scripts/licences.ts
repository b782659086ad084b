import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const RULE = `\n\n${'='.repeat(78)}\n\n`;

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(?:licen[sc]e|notice|copying)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const credit = `By ${author?.name ?? author ?? 'its authors'}. Its package holds no licence file.`;
  return [`${name} ${version} (${license})`, ...(texts.length > 0 ? texts : [credit])].join('\n\n');
}

/** The licence of each package that has code in the bundles. */
export function licenceNotices(metafiles: Metafile[]): string {
  const bundled = metafiles.flatMap(({ outputs }) =>
    Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs)),
  );
  const folders = new Set(bundled.flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []));
  return `${['The files in this folder include these libraries.', ...[...folders].sort().map(noticeOf)].join(RULE)}\n`;
}
