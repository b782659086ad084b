// The generator's failures, each once, with the fixes that it would accept.
import { likelyName } from '../../../core/likely-name.ts';
import { textOf } from '../../../core/source.ts';
import type { Fix, ObjectRef } from '../../../core/types.ts';
import { code } from '../../../core/wording.ts';
import { fixFrom, replaceSpan } from '../../../input/edits.ts';
import type { GeneratedCrd } from '../crd/generate.ts';
import { INT_OR_STRING, LIST_TYPE, VALIDATION, writtenName } from '../markers/definitions.ts';
import { addMarkers, removeMarker } from '../markers/edits.ts';
import { parseMarker, type UnreadableMarker } from '../markers/marker.ts';
import type { Failure } from '../schema/failures.ts';
import { lackingType } from '../schema/keywords.ts';
import { resolved } from '../schema/node.ts';
import type { GoField } from '../source/declarations.ts';

export interface FoundFailure {
  failure: Failure;
  /** The generator's version. */
  version: string;
  object: ObjectRef;
  fixes: Fix[];
}

function addFix(declaration: GoField['node'], ...markers: string[]): Fix[] {
  return fixFrom(`Add ${markers.map(code).join(' and ')}`, false, addMarkers(declaration, ...markers));
}

/** For a value of any shape. The field's other schema markers would no longer fit. */
export function schemalessFix(field: GoField | undefined, { builder }: GeneratedCrd): Fix[] {
  const own = field && builder.schemas.get(field)?.own;
  if (
    !own ||
    own.rules.length > 0 ||
    field.markers.some(({ text }) => /^\+(?:list|map|kubebuilder:validation:(?!Optional|Required))/.test(text))
  )
    return [];
  return addFix(field.node, `+${VALIDATION}Schemaless`, '+kubebuilder:pruning:PreserveUnknownFields');
}

function tagFix({ name, node, tag }: GoField): Fix[] {
  const jsonName = name.replace(/^\p{Lu}+?(?=\p{Lu}\p{Ll}{2})|^\p{Lu}+/u, (initials) => initials.toLowerCase());
  const written = `json:"${name === '' ? ',inline' : jsonName === name ? '-' : jsonName}"`;
  if (node.childrenOf('FieldName').length > 1 || (tag && (!tag.text.startsWith('`') || /json/i.test(tag.text))))
    return [];
  const [at, text] = tag ? [tag.start + 1, `${written} `] : [node.end, ` \`${written}\``];
  return fixFrom(`Add the tag ${code(written)}`, false, replaceSpan(node.source.span(at, at), text));
}

/** A lone value with a comma, colon or brace in it needs quotes. */
function quotingFix({ at, definition }: UnreadableMarker, { generator }: GeneratedCrd): Fix[] {
  const { parameters } = definition;
  const start = writtenName(at.text).length + 2;
  const value = at.text.slice(start);
  const type = parameters === 'json' ? undefined : parameters['']?.type;
  if (
    (type !== 'string' && type !== 'any') ||
    value === '' ||
    /`|\s\/\//.test(value) ||
    (type === 'any' && /^[{"]/.test(value))
  )
    return [];
  const quoted = type === 'any' ? JSON.stringify(value) : `\`${value.replace(/^"(.*)"$/, '$1')}\``;
  if ('fault' in parseMarker({ ...at, text: at.text.slice(0, start) + quoted }, definition, generator)) return [];
  return fixFrom(
    type === 'any' ? 'Quote the value' : 'Put the value in backticks',
    false,
    replaceSpan(at.source.span(at.start + start, at.end), quoted),
  );
}

function fixesFor(failure: Failure, crd: GeneratedCrd): Fix[] {
  switch (failure.code) {
    case 'unreadable-marker':
      return quotingFix(failure.marker, crd);
    case 'no-json-tag':
      return tagFix(failure.field);
    case 'interface':
      return schemalessFix(failure.field, crd);
    case 'marker-needs-type': {
      const { marker, on, found } = failure;
      const named = crd.builder.schemas.get(on)?.named;
      const site = {
        type: String(resolved(named, 'type') ?? ''),
        isIntOrString: resolved(named, INT_OR_STRING) === true,
      };
      // The generator applies `Type` and `listType` in no fixed order.
      const { isForItems, name } = marker.definition;
      const fits =
        found === '' && !isForItems && !name.startsWith('list') && !lackingType(marker.definition, site, crd.generator);
      return [
        ...(fits
          ? addFix(on.node, site.isIntOrString ? `+${VALIDATION}XIntOrString` : `+${VALIDATION}Type=${site.type}`)
          : []),
        ...fixFrom('Remove the marker', false, removeMarker(marker.at)),
      ];
    }
    case 'marker-value': {
      const argument = failure.marker.arguments.get('') ?? failure.marker.arguments.get('reason');
      const likely = argument && likelyName(textOf(argument.at).replaceAll('"', ''), failure.allowed);
      return argument && likely ? fixFrom(`Write ${code(likely)}`, false, replaceSpan(argument.at, likely)) : [];
    }
    case 'key-without-map': {
      const hasListType = crd.builder.schemas.get(failure.on)?.own.keywords.has(LIST_TYPE);
      return hasListType ? [] : addFix(failure.on.node, '+listType=map');
    }
    default:
      return [];
  }
}

export function failuresOf(crds: GeneratedCrd[]): FoundFailure[] {
  const found = new Map<string, FoundFailure>();
  for (const crd of crds) {
    for (const failure of crd.failures) {
      const key = `${failure.at.source.index} ${failure.at.start} ${failure.code}`;
      if (!found.has(key))
        found.set(key, {
          failure,
          version: crd.generator.version,
          object: crd.manifest.ref,
          fixes: fixesFor(failure, crd),
        });
    }
  }
  return [...found.values()];
}
