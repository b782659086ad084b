// Finds the manifests that an operator's Go hands to library-go to apply. That `go.mod` names the library shows nothing.
import type { Input } from '../../../checks/index.ts';
import { isGoFile } from '../../../checks/input/api.ts';

/** A manifest, and the call that applies it. */
export interface AppliedFile {
  name: string;
  goFile: string;
  call: string;
}

const IMPORT = '"github.com/openshift/library-go/pkg/operator/';
const APPLIES_FILES =
  /\b(NewStaticResourceController|With(?:Conditional)?StaticResourcesController|WithConditionalResources|resourceapply\.ApplyDirectly)\(/g;
const READS_INTO_VARIABLE = /\b(\w+) :?= resourceread\.Read\w+\(.*/g;
const COMMENT = /"(?:[^"\\\n]|\\.)*"|(\/\/.*|\/\*[\s\S]*?\*\/)/g;

function filesNamedIn(go: string): string[] {
  return Array.from(go.matchAll(/"(?:\.\/)?([\w./-]+\.(?:ya?ml|json))"/g), ([, path = '']) => path);
}

/** `start` is just after the opening bracket. */
function argumentsAt(go: string, start: number): string {
  let depth = 1;
  for (const { 0: bracket, index } of go.slice(start).matchAll(/[()]/g)) {
    depth += bracket === '(' ? 1 : -1;
    if (depth === 0) return go.slice(start, start + index);
  }
  return '';
}

/** The files that a call names, itself or through a list that this Go file defines. */
function filesGivenTo(call: string, go: string): string[] {
  const words = new Set(call.match(/\w+/g));
  const lists = [...go.matchAll(/\b(\w+)\s*:?= \[\]string\{([^}]*)\}/g)].filter(([, name = '']) => words.has(name));
  return [call, ...lists.map(([, , items = '']) => items)].flatMap(filesNamedIn);
}

function appliedIn(text: string): { path: string; call: string }[] {
  const go = text.replace(COMMENT, (match, comment) => (comment ? '' : match));
  const byName = [...go.matchAll(APPLIES_FILES)].flatMap(({ 0: opening, 1: call = '', index }) =>
    filesGivenTo(argumentsAt(go, index + opening.length), go).map((path) => ({ path, call })),
  );
  const byValue = go.split(/^func /m).flatMap((body) =>
    [...body.matchAll(READS_INTO_VARIABLE)].flatMap(([line, variable = '']) => {
      const applying = [...body.matchAll(/\bresourceapply\.Apply\w+(?=\()/g)].find(({ 0: call, index }) =>
        argumentsAt(body, index + call.length + 1)
          .split(/\W+/)
          .includes(variable),
      );
      return applying ? filesNamedIn(line).map((path) => ({ path, call: applying[0] })) : [];
    }),
  );
  return [...byName, ...byValue];
}

export function appliedByLibraryGo(files: Input[]): AppliedFile[] {
  const sources = files.filter(({ name, text }) => isGoFile(name) && text.includes(IMPORT));
  const embedding = files.filter(({ name, text }) => isGoFile(name) && /^\/\/go:embed /m.test(text));
  const isEmbedded = (name: string): boolean =>
    embedding.some((file) => name.startsWith(file.name.replace(/[^/]*$/, '')));
  return sources.flatMap(({ name: goFile, text }) =>
    appliedIn(text).flatMap(({ path, call }) => {
      // Go names an asset from the folder that embeds it.
      const namesakes = files.map(({ name }) => name).filter((name) => `/${name}`.endsWith(`/${path}`));
      const [name, another] = namesakes.length > 1 ? namesakes.filter(isEmbedded) : namesakes;
      return name && !another ? [{ name, goFile, call }] : [];
    }),
  );
}
