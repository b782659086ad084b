import type { Problem, Rule } from '../../../core/convention.ts';
import { formatPath, type Json } from '../../../core/json.ts';
import { textOf } from '../../../core/source.ts';
import { code } from '../../../core/wording.ts';
import { DELETE } from '../../../platform/annotations.ts';
import type { Analysis, FaultOf } from '../../analysis.ts';
import { MAP_NOUNS } from '../../maps.ts';
import { setEntryFix } from '../../removal.ts';
import { faultsOf, problemOf, refusalProblems, type Sighting, sightings } from '../../sightings.ts';

function typeOf(value: Json): string {
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' ? 'a mapping' : `a ${typeof value}`;
}

function consequence({ item, run, upgrade }: Sighting<FaultOf<'non-string'>>): string {
  if (upgrade.applier !== 'cvo') return 'The object is refused.';
  if (item.map === 'annotations')
    return 'The CVO then sees no annotations at all, and leaves the manifest out of the release.';
  return run.style === 'cvo-typed'
    ? 'The CVO panics when it decodes the manifest.'
    : 'The CVO cannot create the object, and an update wipes the whole map.';
}

function describe(sighting: Sighting<FaultOf<'non-string'>>): Problem {
  const { path, map, key = '', value, isWholeMap } = sighting.item;
  const { sent } = sighting.upgrade;
  const at = sent.manifest.valueSpan(path);
  if (isWholeMap) {
    const message = `${code(formatPath(path))} is ${typeOf(value)}, not a mapping. ${consequence(sighting)}`;
    return {
      at,
      message,
      remedy: 'Write one `key: value` on each line, with a space after the colon and no `-` before it.',
    };
  }
  const entry = `The ${map ? MAP_NOUNS[map] : 'selector label'} ${code(key)}`;
  const message = `${entry} reads as ${typeOf(value)}, not a string. ${consequence(sighting)}`;
  if (typeof value === 'object') return { at, message, remedy: 'Check the indentation, or put the value in quotes.' };
  // The text, not the value: `4.10` reads as 4.1, and `yes` as true.
  const text = textOf(at);
  const fixes = sent.manifest.place(path)?.style === 'plain' ? setEntryFix(sent, path, text, key !== DELETE) : [];
  return { at, message, remedy: `Put it in quotes${/^[\w.+-]+$/.test(text) ? `: ${code(`"${text}"`)}` : ''}.`, fixes };
}

export default {
  id: 'label-removal/non-string-value',
  severity: 'error',
  summary: 'A label or annotation that YAML reads as a number, a boolean or another non-string.',
  clause: 'valid-keys-and-values',
  *find(analysis) {
    for (const sighting of sightings(analysis, (run) => faultsOf(run, 'non-string'))) {
      yield problemOf(sighting, describe(sighting));
    }
    yield* refusalProblems(analysis, 'non-string', (map) => ({
      message: `The object was refused because ${map ? `something in its \`${map}\`` : 'a value, most often a label or annotation,'} is not a string. Without quotes, YAML reads \`0\` and \`4.10\` as numbers, and \`true\`, \`yes\` and \`on\` as booleans.`,
      remedy: 'Put the value in quotes. Paste the manifest too, to find its line.',
    }));
  },
} satisfies Rule<Analysis>;
