import { type Applier, applierEntry } from '../../../platform/appliers.ts';
import type { MapName } from '../../verdict.ts';
import { OWN_MAPS } from '../maps.ts';
import type { Keys, Sent, Stored } from '../types.ts';
import { argoCd } from './argo-cd.ts';
import { fluxHelm, fluxKustomize } from './flux.ts';
import type { Effect, GitOpsTool, Instruction, Row } from './tool.ts';

const TOOLS = [fluxKustomize, fluxHelm, argoCd];

function keysIn({ maps }: Sent, map: MapName): Keys | undefined {
  return maps.find(({ name }) => name === map)?.strings;
}

/** The named field manager decides; else those of the live object; else the tool's own keys on either. */
export function toolAtWork(applier: Applier, sent: Sent, live?: Stored, fieldManager?: string): GitOpsTool | undefined {
  const tools = TOOLS.filter(({ appliers }) => appliers.includes(applier));
  const named = tools.find(({ managers }) => managers.includes(fieldManager ?? ''));
  if (named || (fieldManager && applierEntry(applier).options.includes('fieldManager'))) return named;
  const hasKeyOf = ({ domain }: GitOpsTool): boolean =>
    OWN_MAPS.some((map) =>
      [...(keysIn(sent, map) ?? []), ...(live?.maps[map] ?? [])].some(([key]) => key.startsWith(domain)),
    );
  const hasWritten = ({ managers }: GitOpsTool): boolean =>
    live?.owners?.some(({ manager }) => managers.includes(manager)) ?? false;
  // Where the live object lists its managers, a tool that is not among them has never applied it.
  return tools.find(live?.owners ? hasWritten : hasKeyOf);
}

function instructionsIn(maps: (Keys | undefined)[]): Instruction[] {
  return maps
    .flatMap((keys) => [...(keys ?? [])])
    .filter(([key]) => /^(?:argocd|helm|kustomize)\./.test(key))
    .flatMap(([key, values]) => values.split(',').map((value) => ({ key, value: value.trim() })));
}

/** Each effect, with the instruction that causes it. `unknown` stands for one that the tool's table lacks. */
export function effectsOn(tool: GitOpsTool, sent: Sent, live?: Stored): Map<Effect | 'unknown', Instruction> {
  const written = instructionsIn(tool.reads.map((map) => keysIn(sent, map)));
  const matches = ({ key, value }: Instruction, row: Pick<Row, 'key' | 'value'>): boolean =>
    row.key.test(key) && (row.value?.test(value) ?? true);
  const has = (key: RegExp, value?: RegExp): boolean => written.some((each) => matches(each, { key, value }));
  const rowFor = (instruction: Instruction): Row | undefined =>
    tool.rows.find((row) => matches(instruction, row) && (row.when?.(has) ?? true));
  const effects = new Map<Effect | 'unknown', Instruction>();
  for (const instruction of instructionsIn(tool.reads.map((map) => live?.maps[map]))) {
    effects.set(rowFor(instruction)?.onLive ?? 'none', instruction);
  }
  for (const instruction of written) {
    effects.set(
      rowFor(instruction)?.effect ?? (instruction.key.startsWith(tool.domain) ? 'unknown' : 'none'),
      instruction,
    );
  }
  return effects;
}
