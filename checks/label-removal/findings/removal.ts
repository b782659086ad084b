import { type Json, type Path, stringAt } from '../../core/json.ts';
import type { Fix } from '../../core/types.ts';
import { code, shellWord } from '../../core/wording.ts';
import { fixFrom, removeField, setField } from '../../input/edits.ts';
import { DEFAULT_CLASS, mayBeEmptied, RUN_LEVEL } from '../model/keys.ts';
import { holdsLabels, isOnTemplate } from '../model/maps.ts';
import type { Sent, Simulation } from '../model/types.ts';
import type { MapName } from '../verdict.ts';

// How a key is taken off upgraded clusters under each applier: in words, and as an edit.

// An edit looks at every entry of its map, so a fix for each of thousands would take quadratic time.
const LARGEST_EDITED_MAP = 200;

export function isEditable({ maps }: Sent): boolean {
  return maps.every(({ entries }) => entries.size <= LARGEST_EDITED_MAP);
}

export function setEntryFix(sent: Sent, path: Path, value: Json, safe = false): Fix[] {
  const title = `Set ${code(`${path.at(-1)}: ${JSON.stringify(value)}`)}`;
  return isEditable(sent) ? fixFrom(title, safe, setField(sent.manifest, path, value)) : [];
}

export function removeEntryFix(sent: Sent, path: Path): Fix[] {
  return isEditable(sent)
    ? fixFrom(`Remove ${code(String(path.at(-1)))}`, false, removeField(sent.manifest, path))
    : [];
}

/** `code` shortens long text, and half a command is worse than none. */
export function wholeCommand(command: string): string | undefined {
  return code(command) === `\`${command}\`` ? code(command) : undefined;
}

function removalCommand({ kind, manifest }: Sent, map: MapName, key: string): string {
  if (isOnTemplate(map)) return '`oc edit`';
  const { name, namespace } = manifest.ref;
  const target = [kind.toLowerCase(), name || 'NAME', ...(namespace ? ['-n', namespace] : []), `${key}-`];
  const verb = `oc ${holdsLabels(map) ? 'label' : 'annotate'}`;
  return wholeCommand(`${verb} ${target.map(shellWord).join(' ')}`) ?? `${code(verb)} and ${code(`${key}-`)}`;
}

function emptyingAdvice(key: string): string {
  if (key === RUN_LEVEL) return `keep the key as \`${RUN_LEVEL}: ""\`, which acts the same as no label`;
  if (!mayBeEmptied(key)) return 'keep the key with the value that you want everywhere, or have the operator remove it';
  return `keep the key as ${code(`${key}: ""`)} if its readers take that as unset, or else have the operator remove it`;
}

export function keepsDroppedKeys({ merged }: Simulation, map: MapName): boolean {
  return merged?.includes(map) ?? false;
}

/** A clause that says how to be rid of a key that dropping leaves behind. */
export function removalAdvice(simulation: Simulation, sent: Sent, map: MapName, key: string): string {
  const { dash, upgraded } = simulation;
  if (upgraded.unwritten) return upgraded.unwritten.remedy;
  if (!keepsDroppedKeys(simulation, map)) return `remove it from each cluster with ${removalCommand(sent, map, key)}`;
  if (dash === 'always') return `add ${code(`${key}-: ""`)}, and keep that for a release that every upgrade passes`;
  return emptyingAdvice(key);
}

/** True when giving the key another value could make the server refuse the object. */
function isPinned({ kind, selector }: Sent, map: MapName, key: string): boolean {
  if (!isOnTemplate(map)) return key === DEFAULT_CLASS;
  const isSelected = selector?.labels.has(key) || selector?.expressions.some((each) => stringAt(each, 'key') === key);
  return kind === 'Job.batch' || (map === 'templateLabels' && isSelected === true);
}

export function canBeEmptied(sent: Sent, map: MapName, key: string): boolean {
  return mayBeEmptied(key) && !isPinned(sent, map, key);
}

/** Makes a dropped key the same on upgraded clusters and fresh installs, where a manifest can. */
export function removalFix(simulation: Simulation, sent: Sent, map: MapName, path: Path): Fix[] {
  const { dash, removedByNull, upgraded, fresh } = simulation;
  const key = String(path.at(-1));
  if (upgraded.unwritten || fresh.causes.length > 0 || isPinned(sent, map, key)) return [];
  if (dash === 'always') return setEntryFix(sent, [...path.slice(0, -1), `${key}-`], '');
  if (keepsDroppedKeys(simulation, map)) return mayBeEmptied(key) ? setEntryFix(sent, path, '') : [];
  return removedByNull?.includes(map) && holdsLabels(map) ? setEntryFix(sent, path, null) : [];
}
