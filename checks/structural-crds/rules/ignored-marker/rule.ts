import type { Rule } from '../../../core/convention.ts';
import { textOf } from '../../../core/source.ts';
import { code, list } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import type { IgnoredMarker } from '../../go-types/findings/ignored-markers.ts';

function wordsFor(ignored: IgnoredMarker): [message: string, remedy: string] {
  const name = code(textOf(ignored.at).split('=', 1)[0]?.replace(/:$/, '') ?? '');
  const ignores = `controller-gen ignores ${name}`;
  switch (ignored.code) {
    case 'unknown':
      return [
        `${ignores}: it has no marker of that name.`,
        ignored.likely
          ? `Write ${code(ignored.likely)}. Names are case-sensitive.`
          : 'Correct the name or remove the line. `controller-gen crd -w` lists the markers.',
      ];
    case 'no-plus':
      return [`Without a \`+\`, ${name} is no marker, and ends up in the description.`, 'Start it with `+`.'];
    case 'wrong-place':
      return [
        `${ignores} on a ${ignored.place}.`,
        `Move it to ${list(
          ignored.belongs.map((place) => (place === 'package' ? 'the comment above `package`' : `a ${place}`)),
          'or',
        )}.`,
      ];
    case 'not-on-kind':
      return [
        `${ignores} on a type that gets no CRD.`,
        'Move it to the struct that embeds `TypeMeta` and `ObjectMeta`.',
      ];
    case 'too-new':
      return [
        `controller-gen ${ignored.version} does not know ${name} yet, and ignores it.`,
        `Use controller-gen ${ignored.since} or later.`,
      ];
    case 'required-omitempty':
      return [
        `controller-gen ${ignored.version} ignores ${name} beside \`omitempty\`, so the field is optional. From v0.16.0 on it becomes required.`,
        'Remove `omitempty` if the field is required, and otherwise this marker.',
      ];
    case 'overridden':
      return [
        `${name} is undone by the same marker on line ${ignored.by.source.position(ignored.by.start).line}.`,
        'Join the two into one marker, or remove one.',
      ];
    case 'enum-lost':
      return [
        `${ignores} here, because the type has an \`Enum\` of its own, which wins.`,
        'Narrow the values with a CEL rule, or give this field a type of its own.',
      ];
    case 'end-of-line':
      return [`${ignores} at the end of a line.`, 'Put it on a line of its own, above what it is for.'];
    case 'above-other':
      return [`${ignores}: what follows is no field or type.`, 'Put it right above the field or type that it is for.'];
    case 'too-far':
      return [
        ignored.meantFor
          ? `${ignores}: another comment stands between it and ${code(ignored.meantFor)}.`
          : `${ignores}: no field or type follows it.`,
        'Put it in the comment right above the field or type that it is for.',
      ];
    case 'left-behind':
      return [
        `${name} belongs to a declaration that is commented out, so it applies to the next one, ${code(ignored.landsOn ?? '')}.`,
        'Remove the marker, or its `+`.',
      ];
    case 'below-field':
      return [
        `${name} stands below ${code(ignored.meantFor ?? '')}, so it applies to ${ignored.landsOn ? `the next field, ${code(ignored.landsOn)}` : 'nothing'}.`,
        'Put it in the comment right above the field that it is for.',
      ];
  }
}

export default {
  id: 'structural-crds/ignored-marker',
  severity: 'warning',
  summary: 'A marker that is misspelt, misplaced or lost, and so does not reach the CRD.',
  clause: 'from-go',
  *find({ goTypes }) {
    for (const ignored of goTypes?.ignoredMarkers ?? []) {
      const [message, remedy] = wordsFor(ignored);
      const { at, fixes, isHarmless } = ignored;
      yield isHarmless
        ? {
            at,
            code: ignored.code,
            message: `${message} The field is as it says anyway.`,
            remedy,
            fixes,
            severity: 'note',
          }
        : { at, code: ignored.code, message, remedy, fixes };
    }
  },
} satisfies Rule<Analysis>;
