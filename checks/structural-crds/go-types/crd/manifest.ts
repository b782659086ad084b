import { type JsonObject, type Path, stringAt, valueAt } from '../../../core/json.ts';
import { type Source, type Span, textOf } from '../../../core/source.ts';
import type { Edit, ObjectRef } from '../../../core/types.ts';
import type { Change, Manifest, Place } from '../../../core/workspace.ts';
import type { Generator } from '../generator/versions.ts';
import { removeInGo, setInGo } from './edits.ts';
import type { Origin, Origins } from './origins.ts';

/** A generated CRD as the CRD model takes it: its places are in the Go, and so are its edits. */
export class GoManifest implements Manifest {
  readonly group = 'apiextensions.k8s.io';
  readonly version = 'v1';
  readonly source: Source;
  readonly span: Span;
  readonly value: JsonObject;
  readonly ref: ObjectRef;
  readonly #origins: Origins;
  readonly #generator: Generator;

  constructor(value: JsonObject, span: Span, origins: Origins, generator: Generator) {
    this.source = span.source;
    this.span = span;
    this.value = value;
    const name = stringAt(value, 'metadata', 'name') ?? '';
    this.ref = { apiVersion: `${this.group}/${this.version}`, kind: 'CustomResourceDefinition', namespace: '', name };
    this.#origins = origins;
    this.#generator = generator;
  }

  withValue(value: JsonObject): GoManifest {
    return new GoManifest(value, this.span, this.#origins, this.#generator);
  }

  placedAt(span: Span): GoManifest {
    return new GoManifest(this.value, span, this.#origins, this.#generator);
  }

  originOf(path: Path): Origin {
    return this.#origins.of(this.value, path);
  }

  place(path: Path): Place | undefined {
    if (valueAt(this.value, ...path) === undefined) return undefined;
    const { at, argument } = this.originOf(path);
    if (!argument) return { key: at, value: at, style: 'alias', shared: true };
    const { source, start, end } = argument.at;
    const quote = textOf(argument.at)[0];
    const value = quote === '`' ? source.span(start + 1, end - 1) : argument.at;
    return { key: at, value, style: quote === '"' ? 'quoted' : 'plain', shared: false };
  }

  keySpan(path: Path): Span {
    return this.originOf(path).at;
  }

  valueSpan(path: Path): Span {
    const { at, argument } = this.originOf(path);
    return argument?.at ?? at;
  }

  at(): undefined {
    return undefined;
  }

  edit(change: Change): Edit[] | undefined {
    if (change.type === 'set') return setInGo(this.#origins, this.value, change.path, change.value, this.#generator);
    return change.type === 'remove' ? removeInGo(this.#origins, this.value, change.path) : undefined;
  }
}
