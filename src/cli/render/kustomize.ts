import { existsSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { KUSTOMIZATION_NAMES } from '../../../checks/input/api.ts';
import type { Scratch } from '../disk/scratch.ts';
import { documentsOf } from './outline.ts';
import { type RenderedDocument, runTool } from './run-program.ts';

const ORIGIN = /^ {4}config\.kubernetes\.io\/origin: \|\n((?: {6}.*\n)+)/m;
const COMMANDS = [
  ['kustomize', 'build'],
  ['kubectl', 'kustomize'],
  ['oc', 'kustomize'],
];

/** A kustomization of ours around the user's makes kustomize say where each object is written. */
export async function runKustomize(folder: string, scratch: Scratch): Promise<RenderedDocument[]> {
  const wrapper = mkdtempSync(join(scratch.folder, 'origins-'));
  const settings = { resources: [relative(wrapper, folder)], buildMetadata: ['originAnnotations'] };
  writeFileSync(join(wrapper, 'kustomization.yaml'), JSON.stringify(settings));
  const output = await runTool(
    COMMANDS.map((command) => [...command, wrapper]),
    scratch,
  );
  const own = join(folder, readdirSync(folder).find((name) => KUSTOMIZATION_NAMES.includes(name)) ?? '');
  return documentsOf(output).map((text) => {
    const path = /^ {6}(?:path|configuredIn): (.*)/m.exec(ORIGIN.exec(text)?.[1] ?? '')?.[1];
    const origin = path && resolve(wrapper, path);
    const bare = text.replace(ORIGIN, '').replace(/(?<=^metadata:\n) {2}annotations:\n(?! {4})/m, '');
    return { text: bare, origin: origin && existsSync(origin) ? origin : own };
  });
}
