import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { isExcusable } from '../checks/core/api.ts';
import { check, type Finding, type Input, type Options, type Role } from '../checks/index.ts';

export interface Example {
  id: string;
  inputs: Input[];
  options: Options;
}

const OPTIONS_FILE = 'options.json';
const GUIDES = 'guides';
const GUIDE_EXAMPLES = 'content/guides/examples';

/**
 * `<slug>/<rule>/wrong` and `…/right` are a rule's examples, `<slug>/<name>` is one of the convention's own,
 * and `guides/<name>` is the operator that a guide walks through.
 */
export function folderOf(id: string): string {
  const [slug = '', name = '', side] = id.split('/');
  if (slug === GUIDES) return join(GUIDE_EXAMPLES, name);
  return side ? join('checks', slug, 'rules', name, 'examples', side) : join('checks', slug, 'examples', name);
}

/** Files below `previous/` and `live/` have that role. */
function roleOf(name: string): { role?: Role } {
  const [folder] = name.split('/');
  return folder === 'previous' || folder === 'live' ? { role: folder } : {};
}

/** `root` is the folder that holds `checks/`. */
export function loadExample(id: string, root = '.'): Example {
  const folder = join(root, folderOf(id));
  const names = globSync('**', { cwd: folder, ignore: [OPTIONS_FILE] }).sort();
  if (names.length === 0) throw new Error(`The example ${id} has no files in ${folder}.`);
  // A guide's operator is a whole repository, with files such as `go.mod` that hold nothing to check.
  const origin = id.startsWith(`${GUIDES}/`) && { discovered: true };
  const inputs = names.map((name) => ({
    name,
    text: readFileSync(join(folder, name), 'utf8'),
    ...roleOf(name),
    ...origin,
  }));
  const optionsFile = join(folder, OPTIONS_FILE);
  return {
    id,
    inputs: [...inputs.filter((input) => !input.role), ...inputs.filter((input) => input.role)],
    options: existsSync(optionsFile) ? JSON.parse(readFileSync(optionsFile, 'utf8')) : {},
  };
}

export function exampleIds(): string[] {
  const folders = globSync(['*/examples/*', '*/rules/*/examples/*'], {
    cwd: 'checks',
    onlyDirectories: true,
    expandDirectories: false,
  });
  return folders.map((folder) => folder.replace(/\/(?:rules|examples)(?=\/)|\/$/g, '')).sort();
}

/** Each is also the last part of its page's address. */
export function guideNames(): string[] {
  return readdirSync(GUIDE_EXAMPLES);
}

async function findingsOf(id: string): Promise<Finding[]> {
  const { inputs, options } = loadExample(id);
  return (await check(inputs, options)).findings;
}

/** An input that triggered `input/internal-error` would be a bug to fix, so that rule has no examples. */
export function hasExamples(rule: string): boolean {
  return isExcusable({ rule });
}

/** Why a rule's two examples do not show what they claim; empty if they do. */
export async function exampleFaults(ruleId: string): Promise<string[]> {
  if (!hasExamples(ruleId)) return [];
  const triggers = (await findingsOf(`${ruleId}/wrong`)).some((finding) => finding.rule === ruleId);
  const unwanted = (await findingsOf(`${ruleId}/right`)).filter(
    (finding) => finding.rule === ruleId || finding.severity !== 'note',
  );
  return [
    ...(triggers ? [] : [`The wrong example of ${ruleId} does not trigger it.`]),
    ...unwanted.map((finding) => `The right example of ${ruleId} triggers ${finding.rule}: ${finding.message}`),
  ];
}

/** Readers copy a guide's operator, so even a note is a fault. */
export async function guideFaults(name: string): Promise<string[]> {
  const findings = await findingsOf(`${GUIDES}/${name}`);
  return findings.map(({ file, line, rule, message }) => `${name}/${file}:${line} triggers ${rule}: ${message}`);
}
