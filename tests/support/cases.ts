import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { describe, it } from 'vitest';

const OWN = resolve('tests/cases');
/** It holds files from other projects, and may hold newer rows of our own. */
const OUTSIDE = resolve(process.env.CONFORMANCE_CASES ?? '../shared/cases');

export const hasOutsideCases = existsSync(OUTSIDE);

/** A suite that reads files from other projects. Without them it is one skipped test that says so. */
export function describeOutside(name, suite) {
  if (hasOutsideCases) describe(name, suite);
  else it.skip(`${name}: needs files from other projects, in ${OUTSIDE} (see tests/cases/README.md)`);
}

function locate(path) {
  return join(existsSync(join(OUTSIDE, path)) ? OUTSIDE : OWN, path);
}

export function caseText(path) {
  return readFileSync(locate(path), 'utf8');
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
  const files = globSync('**', { cwd: locate(path) }).sort();
  if (files.length === 0) throw new Error(`There are no cases in ${path}.`);
  return files.map((file) => caseInput(`${path.replace(/\/$/, '')}/${file}`, extra));
}
