import { dirname, join, relative } from 'node:path';
import { Ajv, type ErrorObject } from 'ajv';
import { FAILSAFE_SCHEMA, load, YAMLException } from 'js-yaml';
import picomatch from 'picomatch';
import { code, list } from '../../../checks/core/api.ts';
import type { Applier } from '../../../checks/index.ts';
import schema from '../../../public/schemas/config.v1.json';
import { nameOf, readText } from '../disk/files.ts';
import { requireRule } from '../rules.ts';
import { reasonOf, UsageError } from '../terminal.ts';
import type { Config, Recipe } from './config.ts';

type RenderEntry = Partial<Omit<Recipe, 'tool' | 'folder'> & Record<Recipe['tool'], string>>;

interface Settings {
  site?: string;
  release?: string;
  appliers?: { paths: string[]; applier: Applier }[];
  render?: RenderEntry[];
  exclude?: string[];
  ignore?: { rule: string; paths?: string[]; reason: string }[];
}

function describeFault({ instancePath, keyword, params, message, parentSchema }: ErrorObject): string {
  const field = instancePath.replace(/\/(\d+)/g, '[$1]').replaceAll('/', '.');
  const subject = field ? code(field.slice(1)) : 'The file';
  if (keyword === 'additionalProperties') {
    const known = list(Object.keys(parentSchema?.properties).map(code));
    return `${subject} has the unknown key ${code(params.additionalProperty)}. Its keys are ${known}.`;
  }
  if (keyword === 'enum') return `${subject} must be ${list(params.allowedValues.map(code), 'or')}.`;
  if (keyword === 'required') return `${subject} needs ${code(params.missingProperty)}.`;
  if (keyword === 'type')
    return `${subject} must be ${{ array: 'a list', object: 'a mapping' }[params.type as string] ?? 'text'}.`;
  return `${subject} ${keyword === 'pattern' ? 'is not valid' : message}. ${parentSchema?.description ?? ''}`.trim();
}

async function readSettings(file: string, text?: string): Promise<Settings> {
  let value: unknown;
  try {
    // Every setting is text, and as a number `4.10` would be 4.1.
    value = load(text ?? (await readText(file)), { schema: FAILSAFE_SCHEMA }) ?? {};
  } catch (error) {
    if (!(error instanceof YAMLException)) throw new UsageError(`Cannot read ${file}: ${reasonOf(error)}.`);
    const hint = /alias/.test(error.reason) ? ' Put a pattern that starts with `*` in quotes.' : '';
    throw new UsageError(`${file}${error.mark ? `:${error.mark.line + 1}` : ''}: ${error.reason}.${hint}`);
  }
  const validate = new Ajv({
    meta: false,
    validateSchema: false,
    verbose: true,
    allowUnionTypes: true,
  }).compile<Settings>(schema);
  if (validate(value)) return value;
  throw new UsageError(`${file}: ${validate.errors?.map(describeFault).join(' ')}`);
}

/** A pattern that matches a folder also matches all that is below it. */
function matcher(folder: string, patterns: string[]): (path: string) => boolean {
  const globs = patterns.map((pattern) => pattern.replace(/^\.?\/|\/$/g, '').replace(/^\.?$/, '**'));
  const isMatch = picomatch([...globs, ...globs.map((glob) => `${glob}/**`)], { dot: true });
  return (path) => isMatch(nameOf(relative(folder, path)));
}

function recipeOf({ kustomize, helm, values = [], ...rest }: RenderEntry, file: string, index: number): Recipe {
  const fault = (words: string): UsageError => new UsageError(`${file}: \`render[${index}]\` ${words}.`);
  const folder = helm ?? kustomize;
  if (folder === undefined || (helm && kustomize)) throw fault('needs either `kustomize` or `helm`');
  if (kustomize && (values.length > 0 || rest.name || rest.namespace))
    throw fault('is a kustomization, which takes no `values`, `name` or `namespace`');
  const located = (path: string): string => nameOf(join(dirname(file), path));
  return { ...rest, tool: helm ? 'helm' : 'kustomize', folder: located(folder), values: values.map(located) };
}

/** `text` is another version of the file. */
export async function readConfig(file: string, text?: string): Promise<Config> {
  const settings = await readSettings(file, text);
  const folder = dirname(file);
  const appliers = (settings.appliers ?? []).map(({ applier, paths }) => ({ applier, covers: matcher(folder, paths) }));
  const ignores = (settings.ignore ?? []).map(({ rule, paths }) => ({
    id: requireRule(rule, `${file}: `).id,
    covers: paths ? matcher(folder, paths) : () => true,
  }));
  return {
    file,
    site: settings.site,
    release: settings.release,
    recipes: settings.render?.map((entry, index) => recipeOf(entry, file, index)),
    applierOf: (path) => appliers.findLast(({ covers }) => covers(path))?.applier,
    excludes: matcher(folder, settings.exclude ?? []),
    ignores: (ruleId, path) => ignores.some(({ id, covers }) => id === ruleId && covers(path)),
  };
}
