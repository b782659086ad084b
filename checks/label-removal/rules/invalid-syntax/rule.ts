import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import { ANNOTATIONS_LIMIT_BYTES, labelValueFaults, qualifiedNameFaults } from '../../../platform/names.ts';
import type { Analysis } from '../../analysis.ts';
import { MAP_NOUNS } from '../../maps.ts';
import { faultsOf, isReportedSize, problemOf, refusalProblems, sightings } from '../../sightings.ts';

const REMEDIES = {
  key: 'Write the key as `name` or `example.com/name`, with a name of at most 63 characters.',
  value: 'Change the value, or move it to an annotation, where any text is allowed.',
  size: 'Move the large values into a ConfigMap or a field of the object.',
  lastApplied: 'Use `kubectl apply --server-side`, which keeps no copy of the manifest.',
};

function because([reason]: string[]): string {
  return reason ? `: it ${reason}` : '';
}

export default {
  id: 'label-removal/invalid-syntax',
  severity: 'error',
  summary: 'A label or annotation that the API server refuses.',
  clause: 'valid-keys-and-values',
  *find(analysis) {
    for (const sighting of sightings(analysis, (run) => [...faultsOf(run, 'key'), ...faultsOf(run, 'value')])) {
      const { type, map, key = '', path, text, reasons } = sighting.item;
      const noun = map ? MAP_NOUNS[map] : 'selector label';
      const subject =
        type === 'key' ? `the ${noun} key ${code(text)}` : `${code(text)} as the value of the ${noun} ${code(key)}`;
      yield problemOf(sighting, {
        ...(type === 'value' && { at: sighting.upgrade.sent.manifest.valueSpan(path) }),
        message: `The API server refuses ${subject}${because(reasons)}.`,
        remedy: REMEDIES[type],
      });
    }
    const sizes = sightings(analysis, (run, upgrade) =>
      faultsOf(run, 'size').filter((size) => isReportedSize(size, upgrade)),
    );
    for (const sighting of sizes) {
      const { bytes, ofLastApplied } = sighting.item;
      const counted = ofLastApplied ? 'With the copy of the manifest that client-side apply adds, the' : 'The';
      yield problemOf(sighting, {
        message: `${counted} annotations take ${bytes} bytes. The API server refuses more than ${ANNOTATIONS_LIMIT_BYTES}.`,
        remedy: REMEDIES[ofLastApplied ? 'lastApplied' : 'size'],
      });
    }
    yield* refusalProblems(analysis, 'key', (key) => ({
      message: `The API server refused the key ${code(key)}${because(qualifiedNameFaults(key))}.`,
      remedy: REMEDIES.key,
    }));
    yield* refusalProblems(analysis, 'value', (value) => ({
      message: `The API server refused the label value ${code(value)}${because(labelValueFaults(value))}.`,
      remedy: REMEDIES.value,
    }));
    yield* refusalProblems(analysis, 'size', () => ({
      message:
        'The API server refused annotations larger than 256 KiB. Client-side apply copies the whole manifest into one.',
      remedy: REMEDIES.lastApplied,
    }));
  },
} satisfies Rule<Analysis>;
