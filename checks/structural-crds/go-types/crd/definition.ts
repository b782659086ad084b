// The parts of a CRD around its schemas, from the markers of the kind: pkg/crd/spec.go and pkg/crd/markers/crd.go.
import {
  formatPath,
  type Json,
  type JsonObject,
  listAt,
  objectAt,
  type Path,
  setOwn,
  stringAt,
} from '../../../core/json.ts';
import type { Span } from '../../../core/source.ts';
import { VERSION_ANNOTATION } from '../generator/settings.ts';
import type { Generator } from '../generator/versions.ts';
import { type Marker, markerNamed, valueIn } from '../markers/marker.ts';
import type { Failure } from '../schema/failures.ts';
import { objectFrom, stringsIn } from '../schema/keywords.ts';
import type { ApiKind, ApiVersion } from './apis.ts';
import { pluralOf } from './plural.ts';
import { sortedKeys } from './schema-json.ts';

/** Where a value outside the schemas comes from: a marker or one of its arguments, or a name in the Go. */
export interface Written {
  at: Span;
  marker?: Marker;
  argument?: string;
}

export interface VersionParts {
  name: string;
  /** Absent for a version that only the committed CRD has. */
  source?: ApiVersion;
  markers: Marker[];
  /** Its schema or, for a version that only the committed CRD has, all of it. */
  value: JsonObject;
}

const RESOURCE_NAMES = { path: 'plural', singular: 'singular', shortName: 'shortNames', categories: 'categories' };
const SCALE = { specpath: 'specReplicasPath', statuspath: 'statusReplicasPath', selectorpath: 'labelSelectorPath' };
const COLUMN = {
  name: 'name',
  type: 'type',
  JSONPath: 'jsonPath',
  description: 'description',
  format: 'format',
  priority: 'priority',
};

export class DefinitionWriter {
  readonly written = new Map<string, Written>();
  readonly failures: Failure[] = [];
  readonly value: JsonObject;

  constructor(kind: ApiKind, group: string, versions: VersionParts[], generator: Generator) {
    const [{ type, api }] = kind.versions;
    const markers = versions.flatMap((version) => version.markers);
    const resource = markers.findLast(({ definition }) => definition.name === 'kubebuilder:resource');
    const names: JsonObject = {
      kind: kind.name,
      listKind: `${kind.name}List`,
      plural: pluralOf(kind.name),
      singular: kind.name.toLowerCase(),
    };
    // A later marker resets the lists and the scope, and keeps the names that it does not give.
    for (const marker of markers.filter(({ definition }) => definition === resource?.definition)) {
      const { path, singular } = RESOURCE_NAMES;
      Object.assign(
        names,
        this.#from(marker, ['spec', 'names'], marker === resource ? RESOURCE_NAMES : { path, singular }),
      );
    }
    if (api.group) this.#note(['spec', 'group'], api.group, '');
    const spec = {
      group,
      names: sortedKeys(names),
      scope: 'Namespaced',
      ...(resource && this.#from(resource, ['spec'], { scope: 'scope' })),
      versions: versions.map((version, index) =>
        this.#version(version, ['spec', 'versions', index], versions.length === 1),
      ),
    };
    if (versions.length > 0 && !spec.versions.some(({ storage }) => storage))
      this.failures.push({ code: 'no-storage-version', kind: type, at: type.at });
    if (versions.length > 0 && !spec.versions.some(({ served }) => served))
      this.failures.push({ code: 'no-served-version', kind: type, at: type.at });
    const metadata = this.#metadata(markers, generator);
    this.value = {
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'CustomResourceDefinition',
      metadata: { ...metadata, name: `${names.plural}.${group}` },
      spec,
    };
  }

  /** The marker that names the resource may be on a version whose Go was not given. */
  takeNamesFrom(committed: JsonObject): void {
    const { names, scope } = objectAt(committed, 'spec') ?? {};
    if ([...this.written.keys()].some((path) => /^spec\.(?:names|scope)/.test(path))) return;
    Object.assign(objectAt(this.value, 'spec') ?? {}, { names, scope });
    Object.assign(objectAt(this.value, 'metadata') ?? {}, { name: stringAt(committed, 'metadata', 'name') });
  }

  /** The same versions, in the same order. */
  hasVersionsOf(other: JsonObject): boolean {
    const [ours, theirs] = [this.value, other].map((crd) =>
      listAt(crd, 'spec', 'versions')
        .map((each) => stringAt(each, 'name'))
        .join(),
    );
    return ours === theirs;
  }

  #note(path: Path, marker: Marker, argument?: string): void {
    this.written.set(formatPath(path), { at: marker.at, marker, argument });
  }

  /** `keys` gives the CRD's key for each argument. */
  #from(marker: Marker, path: Path, keys: Record<string, string>): JsonObject {
    const entries = Object.entries(objectFrom(marker, Object.keys(keys))).map(([argument, value]): [string, Json] => {
      const key = keys[argument] ?? argument;
      this.#note([...path, key], marker, argument);
      return [key, value];
    });
    return sortedKeys(Object.fromEntries(entries));
  }

  #metadata(markers: Marker[], { version }: Generator): JsonObject {
    const metadata: JsonObject = { annotations: {} };
    for (const marker of markers.filter(({ definition }) => definition.name === 'kubebuilder:metadata')) {
      for (const argument of ['annotations', 'labels']) {
        for (const pair of stringsIn(marker, argument)) {
          const [key = '', ...rest] = pair.split('=');
          if (rest.length === 0)
            this.failures.push({ code: 'marker-value', marker, allowed: ['"key=value"'], at: marker.at });
          metadata[argument] ??= {};
          setOwn(objectAt(metadata, argument) ?? {}, key, rest.join('='));
          this.#note(['metadata', argument, key], marker);
        }
      }
    }
    return {
      ...metadata,
      annotations: sortedKeys({ ...objectAt(metadata, 'annotations'), [VERSION_ANNOTATION]: version }),
    };
  }

  #version({ name, source, markers, value }: VersionParts, path: Path, isAlone: boolean): JsonObject {
    if (!source) return value;
    this.written.set(formatPath(path), { at: source.type.at });
    if (source.api.versionMarker) this.#note([...path, 'name'], source.api.versionMarker, '');
    const find = (marker: string, ...steps: Path): Marker | undefined => {
      const found = markerNamed(markers, `kubebuilder:${marker}`);
      if (found) this.#note([...path, ...steps], found);
      return found;
    };
    const listOf = (marker: string, key: string, keys: Record<string, string>): JsonObject => {
      const items = markers
        .filter(({ definition }) => definition.name === `kubebuilder:${marker}`)
        .map((each, index) => {
          if (index === 0) this.#note([...path, key], each);
          this.#note([...path, key, index], each);
          return this.#from(each, [...path, key, index], keys);
        });
      return items.length > 0 ? { [key]: items } : {};
    };
    const [status, scale] = ['status', 'scale'].map((each) => find(`subresource:${each}`, 'subresources', each));
    const columns = listOf('printcolumn', 'additionalPrinterColumns', COLUMN);
    const deprecated = find('deprecatedversion', 'deprecated');
    const subresources = {
      ...(scale && { scale: this.#from(scale, [...path, 'subresources', 'scale'], SCALE) }),
      ...(status && { status: {} }),
    };
    return sortedKeys({
      name,
      schema: { openAPIV3Schema: value },
      served: !find('unservedversion', 'served'),
      storage: Boolean(find('storageversion', 'storage')) || isAlone,
      ...columns,
      ...listOf('selectablefield', 'selectableFields', { JSONPath: 'jsonPath' }),
      ...((status || scale || columns.additionalPrinterColumns) && { subresources }),
      ...(deprecated && { deprecated: true }),
      ...(deprecated &&
        valueIn(deprecated, 'warning') !== undefined &&
        this.#from(deprecated, path, { warning: 'deprecationWarning' })),
    });
  }
}
