// Finds `olm.maxOpenShiftVersion` in the three places where it is written.
import { listAt, objectAt, type Path, stringAt, valueAt } from '../../core/json.ts';
import { type Span, textOf } from '../../core/source.ts';
import type { Document, Manifest } from '../../core/workspace.ts';
import { replaceSpan, setField } from '../../input/edits.ts';
import { hasPlaceholder } from '../../input/placeholders.ts';
import { minorOf } from '../../platform/releases/releases.ts';
import type { LostLimit, MaxEntry, MaxOpenShift } from '../analysis.ts';
import {
  distinctValues,
  MAX_OPENSHIFT,
  minorForOlmV0,
  minorForOlmV1,
  type Property,
  parseProperties,
  propertyValue,
  updateLimit,
} from '../model/max-openshift.ts';
import { siteOf, writtenText } from '../sites.ts';

const AUTHORED = 'olm.properties';
/** Where OLM copies all of a bundle's properties when it installs it. */
const INSTALLED = 'operatorframework.io/properties';
const NAMES_LIMIT = /max[\W_]?openshift/i;
// Past this many entries the value is invalid anyway, and searching the text for each would be quadratic.
const MOST_LOCATED = 8;

interface Found {
  entries: MaxEntry[];
  lost: LostLimit[];
}

const NOTHING: Found = { entries: [], lost: [] };

function entry(property: Property, rest: Pick<MaxEntry, 'site' | 'rewrite' | 'shortenedFrom'>): MaxEntry {
  const { value } = property;
  return { ...property, ...rest, v0: minorForOlmV0(value), meant: minorOf(value.text.trim().toLowerCase()) };
}

/** Where `word` stands inside a scalar that holds JSON, if it stands there just once. */
function findWord(scalar: Span | undefined, word: string): Span | undefined {
  if (!scalar || word === '' || word.length > 100) return undefined;
  const pattern = new RegExp(String.raw`(?<![\w.])${word.replace(/\W/g, '\\$&')}(?![\w.])`, 'g');
  const [match, second] = textOf(scalar).matchAll(pattern);
  return match && !second
    ? scalar.source.span(scalar.start + match.index, scalar.start + match.index + word.length)
    : undefined;
}

function inAnnotation(csv: Manifest, key: string): Found {
  const path = ['metadata', 'annotations', key];
  const json = valueAt(csv.value, ...path) ?? '';
  if (json === '' || hasPlaceholder(json)) return NOTHING;
  const site = siteOf(csv, path);
  const properties = typeof json === 'string' && parseProperties(json, key === INSTALLED ? 'properties' : undefined);
  if (!properties) {
    const why = typeof json === 'string' ? 'broken-json' : 'not-a-string';
    return { entries: [], lost: [{ site, why, name: key, namesLimit: NAMES_LIMIT.test(writtenText(csv, path)) }] };
  }
  const place = csv.place(path);
  const found: Found = { entries: [], lost: [] };
  for (const [index, property] of properties.filter(({ type }) => NAMES_LIMIT.test(type)).entries()) {
    const isLimit = property.type === MAX_OPENSHIFT;
    const word =
      index < MOST_LOCATED ? findWord(place?.value, isLimit ? property.value.text : property.type) : undefined;
    const rewrite: MaxEntry['rewrite'] = (text) => (word && !place?.shared ? replaceSpan(word, text) : undefined);
    const own = { ...site, at: word ?? site.at };
    if (isLimit) found.entries.push(entry(property, { site: own, rewrite }));
    else
      found.lost.push({
        site: own,
        why: 'misspelt-type',
        name: property.type,
        namesLimit: true,
        edits: rewrite(MAX_OPENSHIFT),
      });
  }
  return found;
}

function inPropertiesFile(document: Document): Found {
  const found: Found = { entries: [], lost: [] };
  for (const [index, item] of listAt(document.value, 'properties').entries()) {
    const pathOf = (field: string): Path => ['properties', index, field];
    const type = stringAt(item, 'type') ?? '';
    if (type === MAX_OPENSHIFT) {
      const value = propertyValue(valueAt(item, 'value'));
      const written = writtenText(document, pathOf('value'));
      const shortenedFrom =
        value.type === 'number' && /^\d+\.\d*[1-9]0$/.test(written.slice(0, 20)) ? written : undefined;
      const rewrite: MaxEntry['rewrite'] = (text) => setField(document, pathOf('value'), text);
      found.entries.push(entry({ type, value }, { site: siteOf(document, pathOf('value')), rewrite, shortenedFrom }));
    } else if (NAMES_LIMIT.test(type)) {
      const edits = setField(document, pathOf('type'), MAX_OPENSHIFT);
      found.lost.push({
        site: siteOf(document, pathOf('type')),
        why: 'misspelt-type',
        name: type,
        namesLimit: true,
        edits,
      });
    }
  }
  return found;
}

/** The enhancement proposal describes an annotation of its own, which OLM never came to read. */
function ownAnnotations(csv: Manifest): LostLimit[] {
  const keys = Object.keys(objectAt(csv.value, 'metadata', 'annotations') ?? {});
  return keys
    .filter((key) => /^(?:olm\.|operators\.coreos\.com\/)?maxOpenShiftVersion$/i.test(key))
    .map((name) => {
      const path = ['metadata', 'annotations', name];
      return { site: { ...siteOf(csv, path), at: csv.keySpan(path) }, why: 'own-annotation', name, namesLimit: true };
    });
}

function combine(found: Found[]): MaxOpenShift {
  const written = found.flatMap((each) => each.entries);
  const entries = distinctValues(written.filter(({ value }) => !hasPlaceholder(value.text)));
  return {
    entries,
    lost: found.flatMap((each) => each.lost),
    v0: updateLimit(entries, minorForOlmV0),
    v1: updateLimit(entries, minorForOlmV1),
    hasPlaceholder: written.some(({ value }) => hasPlaceholder(value.text)),
  };
}

export function readMaxOpenShift(csv: Manifest, propertiesFile: Document | undefined): MaxOpenShift {
  const annotation = (key: string): unknown => valueAt(csv.value, 'metadata', 'annotations', key);
  const isAuthored = annotation(AUTHORED) !== undefined || propertiesFile !== undefined;
  const isInstalled = annotation(INSTALLED) !== undefined && (!isAuthored || valueAt(csv.value, 'status', 'phase'));
  const found = isInstalled
    ? [inAnnotation(csv, INSTALLED)]
    : [inAnnotation(csv, AUTHORED), propertiesFile ? inPropertiesFile(propertiesFile) : NOTHING];
  const max = combine(found);
  const isWritten = found.some(({ entries }) => entries.length > 0);
  return {
    ...max,
    lost: [...max.lost, ...(isWritten ? [] : ownAnnotations(csv))],
    hasPlaceholder: max.hasPlaceholder || hasPlaceholder(annotation(AUTHORED)),
  };
}

/** For an `olm.bundle`, whose `properties` are all that OLM reads. */
export function readMaxInProperties(document: Document): MaxOpenShift {
  return combine([inPropertiesFile(document)]);
}
