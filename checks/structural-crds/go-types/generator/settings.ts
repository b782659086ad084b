// Which controller-gen a repository runs, and with which options.
import { type Json, listAt, objectAt, stringAt, valueAt } from '../../../core/json.ts';
import type { Source } from '../../../core/source.ts';
import type { Manifest } from '../../../core/workspace.ts';
import { type Generator, NEWEST_VERSION, OPTION_NAMES } from './versions.ts';

export const VERSION_ANNOTATION = 'controller-gen.kubebuilder.io/version';

const VERSION = String.raw`v?(0\.\d{1,3}\.\d{1,3})`;
const IN_MAKEFILE = [
  new RegExp(String.raw`^(?:export )?CONTROLLER_?(?:TOOLS|GEN)_VER(?:SION)?[ \t]*[?:]?=[ \t]*"?${VERSION}`, 'm'),
  new RegExp(`^[^#\\n]*cmd/controller-gen[@,] ?${VERSION}`, 'm'),
];
const IN_GO_MOD = new RegExp(
  String.raw`^(?:require)?[ \t]*sigs\.k8s\.io/controller-tools ${VERSION}(?!.*// indirect)`,
  'm',
);

export function annotatedVersion({ value }: Manifest): string | undefined {
  return stringAt(value, 'metadata', 'annotations', VERSION_ANNOTATION);
}

/** It lies where kubebuilder's Makefile has the generator write. */
export function isGeneratorOutput({ source }: Manifest): boolean {
  return /(?:^|\/)config\/(?:.*\/)?crd\/bases\/$/.test(source.folder);
}

function versionIn({ fileName, text }: Source): string | undefined {
  const patterns = fileName === 'go.mod' ? [IN_GO_MOD] : IN_MAKEFILE;
  return patterns.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
}

/** The Makefile's recipes that run controller-gen, with the variables that they use. */
function commandsIn(makefiles: Source[]): string[] {
  const text = makefiles.map((each) => each.text.replace(/\\\r?\n/g, ' ')).join('\n');
  const variables = new Map<string, string>();
  for (const [, name = '', value] of text.matchAll(/^(?:export )?(\w+)[ \t]*[?:+]?=(.*)/gm)) {
    variables.set(name, `${variables.get(name) ?? ''} ${value}`);
  }
  return (text.match(/^\t.*/gm) ?? [])
    .filter((line) => /controller.?gen/i.test(line) && !/^\s*#/.test(line))
    .map((line) => line.replace(/\$[({](\w+)[)}]/g, (_, name: string) => variables.get(name)?.slice(0, 500) ?? ''));
}

function optionsInMakefiles(makefiles: Source[]): Generator['options'] | undefined {
  const runs = commandsIn(makefiles).flatMap((command) => command.match(/(?<=[\s"'])crd(?::\S*|(?=[\s"']))/g) ?? []);
  if (runs.length === 0) return undefined;
  const written = runs.join(' ');
  const maxDescLen = /maxDescLen=(\d+)/.exec(written)?.[1];
  const flags = OPTION_NAMES.map((name) => [name, written.includes(`${name}=true`)]);
  return { ...Object.fromEntries(flags), ...(maxDescLen && { maxDescLen: Number(maxDescLen) }) };
}

/** What the generator's output shows of its options. */
function optionsShownBy(crds: Manifest[]): Generator['options'] {
  const options: Generator['options'] = {};
  const visit = (node: Json | undefined, depth: number): void => {
    if (node === undefined) return;
    if (stringAt(node, 'type') === 'number') options.allowDangerousTypes = true;
    const properties = objectAt(node, 'properties') ?? {};
    const metadata = depth > 0 ? objectAt(properties, 'metadata') : undefined;
    if (
      metadata &&
      Object.keys(objectAt(metadata, 'properties') ?? {}).join() === 'annotations,finalizers,labels,name,namespace'
    )
      options.generateEmbeddedObjectMeta = true;
    for (const child of [...Object.values(properties), objectAt(node, 'items'), objectAt(node, 'additionalProperties')])
      visit(child, depth + 1);
  };
  const roots = crds
    .flatMap(({ value }) => listAt(value, 'spec', 'versions'))
    .map((version) => valueAt(version, 'schema', 'openAPIV3Schema'));
  for (const root of roots) visit(root, 0);
  if (roots.length > 0 && !roots.some((root) => stringAt(root, 'properties', 'kind', 'description')))
    options.maxDescLen = 0;
  return options;
}

/** `buildFiles` are the `go.mod` files and Makefiles above the types, nearest first. `crds` were made from the types. */
export function generatorFor(buildFiles: Source[], crds: Manifest[]): Generator {
  const makefiles = buildFiles.filter(({ fileName }) => fileName !== 'go.mod');
  const pinnedIn = (files: Source[]): string | undefined => files.map(versionIn).find(Boolean);
  const annotated = crds.map((crd) => new RegExp(`^${VERSION}`).exec(annotatedVersion(crd) ?? '')?.[1]).find(Boolean);
  // A version that has just been changed is not in the annotation yet.
  const version =
    pinnedIn(makefiles.filter(({ changed }) => changed)) ?? annotated ?? pinnedIn(makefiles) ?? pinnedIn(buildFiles);
  return {
    version: version ? `v${version}` : NEWEST_VERSION,
    isAssumed: !version,
    options: optionsInMakefiles(makefiles) ?? optionsShownBy(crds),
  };
}
