// Packs the VS Code extension, with the built server and site inside it. An argument names the file to write.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { build } from 'rolldown';
import { version } from '../package.json';
import { buildIfStale } from './build-if-stale.ts';
import { bundledFiles, licenceNotices } from './licences.ts';

const SERVER_PARTS = ['lib/cli', 'lib/lsp-worker', 'lib/THIRD-PARTY-NOTICES.txt', 'dist'];

buildIfStale();
const folder = mkdtempSync(join(tmpdir(), 'operator-conventions-extension-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

const client = await build({
  input: 'editors/vscode/extension.ts',
  platform: 'node',
  external: ['vscode'],
  output: { file: join(folder, 'extension.js'), format: 'cjs', minify: true },
});
writeFileSync(join(folder, 'THIRD-PARTY-NOTICES.txt'), licenceNotices(bundledFiles(client)));
for (const part of SERVER_PARTS) cpSync(part, join(folder, 'server', part), { recursive: true });
cpSync('LICENSE', join(folder, 'LICENSE'));
cpSync('editors/vscode/README.md', join(folder, 'README.md'));
const manifest = JSON.parse(readFileSync('editors/vscode/package.json', 'utf8'));
const files = ['extension.js', 'server/**', 'LICENSE', 'THIRD-PARTY-NOTICES.txt'];
writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, version, files }, null, 2));

const packagePath = resolve(process.argv[2] ?? 'operator-conventions.vsix');
await createVSIX({ cwd: folder, packagePath, dependencies: false, allowMissingRepository: true });
