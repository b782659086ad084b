import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { globSync } from 'tinyglobby';

const CASES = resolve(process.env.CONFORMANCE_CASES ?? '../shared/cases');

if (!existsSync(CASES))
  throw new Error(`The conformance cases are missing from ${CASES}. Set CONFORMANCE_CASES to their folder.`);

export function caseText(path) {
  return readFileSync(join(CASES, path), 'utf8');
}

export function caseRows(path) {
  return caseText(path)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function caseInput(path, extra = {}) {
  return { name: path, text: caseText(path), ...extra };
}

export function caseFolder(path, extra = {}) {
  return globSync('**', { cwd: join(CASES, path) })
    .sort()
    .map((file) => caseInput(`${path.replace(/\/$/, '')}/${file}`, extra));
}
