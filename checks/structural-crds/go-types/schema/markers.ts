import type { Generator } from '../generator/versions.ts';
import type { Target } from '../markers/definitions.ts';
import { type Marker, type MarkerLine, parseMarkers } from '../markers/marker.ts';
import type { GoField, GoType } from '../source/declarations.ts';
import type { GoPackage } from '../source/packages.ts';
import type { Failure } from './failures.ts';

/** A package's markers, as one version of the generator reads them. It reads them all, also those of unused types. */
export class PackageMarkers {
  readonly ofPackage: Marker[];
  /** One marker that does not parse makes the generator drop the whole package. */
  readonly failures: Failure[] = [];
  readonly #byDeclaration = new Map<GoField | GoType, Marker[]>();

  constructor(goPackage: GoPackage, generator: Generator) {
    const read = (lines: MarkerLine[], target: Target): Marker[] =>
      parseMarkers(lines, target, generator).flatMap((marker) => {
        if (!('fault' in marker)) return marker;
        if (!marker.definition.isGated) this.failures.push({ code: 'unreadable-marker', at: marker.at, marker });
        return [];
      });
    const files = goPackage.files();
    this.ofPackage = files.flatMap(({ packageMarkers }) => read(packageMarkers, 'package'));
    for (const declaration of files.flatMap(({ types }) => types.flatMap((type) => [type, ...type.fields]))) {
      this.#byDeclaration.set(declaration, read(declaration.markers, declaration.target));
    }
  }

  on(declaration: GoField | GoType): Marker[] {
    return this.#byDeclaration.get(declaration) ?? [];
  }
}
