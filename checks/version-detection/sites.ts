import { formatPath, type Path, valueAt } from '../core/json.ts';
import { textOf } from '../core/source.ts';
import type { ObjectRef } from '../core/types.ts';
import type { Document, Manifest } from '../core/workspace.ts';
import { type Field, fieldOf } from '../platform/inventory/catalog-fields.ts';
import type { Site } from './bundle.ts';

/** A field's value, or the nearest key above it if the field is absent. */
export function siteOf(document: Document | Manifest, path: Path): Site {
  return { at: document.valueSpan(path), path: formatPath(path), ...('ref' in document && { object: document.ref }) };
}

/** A catalog's field, or the name in it if it is a mapping that has one. */
export function nameSite(field: Field): Site {
  const named = ['name', 'image', 'template_name', 'schema'].map((key) => fieldOf(field, key));
  const { document, path } = named.find(({ value }) => value !== undefined) ?? field;
  return siteOf(document, path);
}

/** Stands for a package of a catalog, in its verdicts and their findings. */
export function packageRef(name: string): ObjectRef {
  return { apiVersion: '', kind: 'olm.package', namespace: '', name };
}

/** A string's value, or any other value as it is spelt: the number 4.10 must not become 4.1. */
export function writtenText(document: Document, path: Path): string {
  const value = valueAt(document.value, ...path);
  const place = document.place(path);
  if (typeof value === 'string') return value;
  if (place?.style === 'alias' && typeof value === 'number') return String(value);
  return place ? textOf(place.value) : '';
}
