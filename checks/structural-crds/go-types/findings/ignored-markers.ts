// Markers that controller-gen passes over without a word.
import { groupBy } from '../../../core/collections.ts';
import { jsonEqual, listAt } from '../../../core/json.ts';
import type { Span } from '../../../core/source.ts';
import type { Edit, Fix } from '../../../core/types.ts';
import { code } from '../../../core/wording.ts';
import { fixFrom, replaceSpan } from '../../../input/edits.ts';
import type { GeneratedCrd, LostEnum } from '../crd/generate.ts';
import { has } from '../generator/versions.ts';
import { type Definition, definitionOf, LIST_KEYS, RULES, type Target, VALIDATION } from '../markers/definitions.ts';
import { addMarkers, removeMarker } from '../markers/edits.ts';
import { isReadAt, type Marker, type MarkerLine, markerNamed, parseMarker, valueIn } from '../markers/marker.ts';
import { isOfOtherTool, respelt } from '../markers/spelling.ts';
import type { SchemaBuilder } from '../schema/builder.ts';
import { lackingType } from '../schema/keywords.ts';
import { isRequired, OPTIONAL, REQUIRED } from '../schema/presence.ts';
import type { GoField, GoFile, GoType, StrayMarkers } from '../source/declarations.ts';
import { type GoPackage, isKind } from '../source/packages.ts';

type Reason =
  | { code: 'unknown'; likely: string | undefined }
  | { code: 'no-plus' | 'not-on-kind' | 'required-omitempty' }
  | { code: 'wrong-place'; place: Target; belongs: Target[] }
  | { code: 'too-new'; since: string }
  | { code: 'overridden' | 'enum-lost'; by: Span }
  | { code: StrayMarkers['code']; meantFor: string | undefined; landsOn: string | undefined };

export type IgnoredMarker = Reason & {
  at: Span;
  /** The generator's version. */
  version: string;
  /** The schema is as it would be if the marker counted. */
  isHarmless: boolean;
  fixes: Fix[];
};

type Declaration = GoField | GoType;

const SAYS_OPTIONAL = /^(?:k8s:)?optional$|:Optional$/;
const SAYS_REQUIRED = /^(?:k8s:)?required$|:Required$/;

/** Other tools read the short markers, such as `+optional` and `+default`, so they may be meant for those. */
function isOurs(text: string): boolean {
  return /^\+(?:kubebuilder:|listType|listMapKey|mapType|structType|groupName|versionName|nullable)/.test(text);
}

class PackageScan {
  readonly found: IgnoredMarker[] = [];
  readonly #builder: SchemaBuilder;
  readonly #goPackage: GoPackage;

  constructor(builder: SchemaBuilder, goPackage: GoPackage) {
    this.#builder = builder;
    this.#goPackage = goPackage;
  }

  #report(at: Span, reason: Reason, fixes: Fix[] = [], isHarmless = false): void {
    this.found.push({ ...reason, at, version: this.#builder.generator.version, isHarmless, fixes });
  }

  #markersOn(declaration: Declaration): Marker[] {
    return this.#builder.markersOf(this.#goPackage).on(declaration);
  }

  #isRequired(field: GoField): boolean {
    const isOptionalByDefault = markerNamed(this.#builder.markersOf(this.#goPackage).ofPackage, OPTIONAL) !== undefined;
    return isRequired(field, this.#markersOn(field), isOptionalByDefault, this.#builder.generator);
  }

  /** An `optional` or `required` marker that would change nothing. */
  #changesNothing(definition: Definition | undefined, on: Declaration | undefined): boolean {
    const [optional, required] = [SAYS_OPTIONAL, SAYS_REQUIRED].map((says) => says.test(definition?.name ?? ''));
    return on?.target === 'field' && (this.#isRequired(on) ? required === true : optional === true);
  }

  /** Whether the generator would take this line on the declaration, and not fail. */
  #fits(line: MarkerLine, text: string, on: Declaration): boolean {
    const { generator, schemas } = this.#builder;
    const definition = definitionOf(text);
    if (
      !definition ||
      !isReadAt(definition, on.target, generator) ||
      (definition.isForKind && !(on.target === 'type' && isKind(on)))
    )
      return false;
    if ('fault' in parseMarker({ ...line, text }, definition, generator)) return false;
    const own = schemas.get(on)?.own;
    const site = (definition.isForItems ? (own?.items?.allOf[1] ?? own?.items) : own)?.sites[0];
    const repeats = definition.keyword !== RULES && markerNamed(this.#markersOn(on), definition.name);
    return !definition.keyword || (site !== undefined && !repeats && !lackingType(definition, site, generator));
  }

  #moveFix(line: MarkerLine, to: Declaration[]): Fix[] {
    if (to.length === 0 || !to.every((each) => this.#fits(line, line.text, each))) return [];
    const added = to.map((each): Edit[] | undefined => addMarkers(each.node, line.text));
    const name = to.length === 1 ? code(to[0]?.at.text ?? '') : 'each field of this type';
    return fixFrom(`Move it to ${name}`, false, removeMarker(line), ...added);
  }

  #unknown(line: MarkerLine, on: Declaration | undefined): void {
    const likely = isOfOtherTool(line.text) ? undefined : respelt(line.text);
    if (!likely && (isOfOtherTool(line.text) || !/^\+\s*kubebuilder:/i.test(line.text))) return;
    const fixes =
      likely && on && this.#fits(line, likely, on)
        ? fixFrom(`Write ${code(likely)}`, false, replaceSpan(line, likely))
        : [];
    this.#report(line, { code: 'unknown', likely }, fixes, this.#changesNothing(definitionOf(likely ?? ''), on));
  }

  #known(line: MarkerLine, definition: Definition, on: Declaration): void {
    const { targets, isForKind, name } = definition;
    const since = targets[on.target];
    const isHarmless = this.#changesNothing(definition, on);
    if (since === undefined) {
      if (!isOurs(line.text)) return;
      const fields = this.#goPackage.fieldsOfType(on.target === 'type' ? on.name : '');
      const fixes = definition.keyword ? this.#moveFix(line, fields) : [];
      this.#report(line, { code: 'wrong-place', place: on.target, belongs: Object.keys(targets) as Target[] }, fixes);
    } else if (!isReadAt(definition, on.target, this.#builder.generator)) {
      if (isOurs(line.text) || (name === 'required' && !isHarmless)) this.#report(line, { code: 'too-new', since });
    } else if (isForKind && on.target === 'type' && !isKind(on)) {
      const kind = this.#goPackage.types().get(on.name.replace(/(?:List|Spec|Status)$/, ''));
      const isRepeated = kind?.markers.some(({ text }) => text === line.text) ?? false;
      // Scaffolding puts these on the list type too, and a paste may leave the kind out.
      if (!isRepeated && !on.isDamaged && !on.isAlias)
        this.#report(line, { code: 'not-on-kind' }, kind ? this.#moveFix(line, [kind]) : []);
    } else if (
      name === REQUIRED &&
      on.target === 'field' &&
      !isHarmless &&
      !has(this.#builder.generator, 'requiredWins') &&
      !markerNamed(this.#markersOn(on), OPTIONAL, 'optional')
    ) {
      this.#report(line, { code: 'required-omitempty' });
    }
  }

  /** Of two markers for one keyword the later counts, and a later `resource` resets the lists and the scope. */
  #overridden(on: Declaration): void {
    const single = this.#markersOn(on).filter(({ definition: { keyword, name, isGated } }) =>
      keyword ? keyword !== RULES && keyword !== LIST_KEYS && !isGated : name === 'kubebuilder:resource',
    );
    for (const markers of groupBy(single, ({ definition }) => definition).values()) {
      const last = markers.at(-1);
      const isLost = (marker: Marker): boolean =>
        ['', 'shortName', 'categories', 'scope'].some((name) => {
          const [value, later] = [
            valueIn(marker, name),
            valueIn(last, name) ?? (name === 'scope' ? 'Namespaced' : undefined),
          ];
          return value !== undefined && !jsonEqual(value, later);
        });
      for (const marker of markers.filter(isLost))
        if (last) this.#report(marker.at, { code: 'overridden', by: last.at });
    }
  }

  declaration(on: Declaration): void {
    for (const line of on.markers) {
      const definition = definitionOf(line.text);
      if (definition) this.#known(line, definition, on);
      else this.#unknown(line, on);
    }
    this.#overridden(on);
    for (const comment of on.doc?.comments ?? []) {
      const start = comment.start + (/^\/\/\s*(?=kubebuilder:)/.exec(comment.text)?.[0].length ?? Number.NaN);
      const line = {
        source: comment.source,
        start,
        end: comment.end,
        text: `+${comment.text.slice(start - comment.start).trimEnd()}`,
      };
      if (Number.isNaN(start) || !definitionOf(line.text)) continue;
      const fixes = this.#fits(line, line.text, on)
        ? fixFrom('Add the `+`', false, replaceSpan(line.source.span(start, start), '+'))
        : [];
      this.#report(line, { code: 'no-plus' }, fixes, this.#changesNothing(definitionOf(line.text), on));
    }
  }

  strays({ strays, packageMarkers }: GoFile): void {
    const ofPackage = new Set(packageMarkers.map(({ start }) => start));
    const ofPackageOnly = (line: MarkerLine): boolean =>
      ofPackage.has(line.start) && definitionOf(line.text)?.targets.package !== undefined;
    for (const { code: reason, lines, meantFor, landsOn } of strays) {
      for (const line of lines.filter((each) => !ofPackageOnly(each))) {
        const definition = definitionOf(line.text);
        if (!definition && ofPackage.has(line.start)) this.#unknown(line, undefined);
        if (!definition) continue;
        if (!isOurs(line.text) && meantFor?.target !== 'field') continue;
        if (reason === 'left-behind' && !definition.keyword) continue;
        const fixes = meantFor ? this.#moveFix(line, [meantFor]) : [];
        const isHarmless = !landsOn && this.#changesNothing(definition, meantFor);
        this.#report(line, { code: reason, meantFor: meantFor?.at.text, landsOn: landsOn?.at.text }, fixes, isHarmless);
      }
    }
  }
}

function lostEnum({ lost, winner }: LostEnum, version: string): IgnoredMarker[] {
  const [values, allowed] = [listAt(lost.value), listAt(winner.value)];
  const isAllowed = (value: (typeof values)[number]): boolean => allowed.includes(value);
  if (!lost.marker || (values.every(isAllowed) && allowed.every((value) => values.includes(value)))) return [];
  const { at, definition } = lost.marker;
  const isPlain = values.every((value) => isAllowed(value) && /^[\w ./-]*$/.test(String(value)));
  const literals = values.map((value) => (typeof value === 'string' ? `'${value}'` : String(value)));
  const rule = `+${VALIDATION}${definition.isForItems ? 'items:' : ''}XValidation:rule="self in [${literals.join(', ')}]"`;
  const fixes =
    isPlain && !definition.isGated ? fixFrom('Narrow the values with a CEL rule', false, replaceSpan(at, rule)) : [];
  return [{ code: 'enum-lost', at, by: winner.marker?.at ?? at, version, isHarmless: false, fixes }];
}

export function ignoredMarkersIn(crds: GeneratedCrd[]): IgnoredMarker[] {
  const scans = new Map<GoPackage, PackageScan>();
  for (const { builder, types } of crds) {
    for (const { goPackage } of types.filter((named) => !scans.has(named.goPackage))) {
      if (scans.has(goPackage)) continue;
      const scan = new PackageScan(builder, goPackage);
      scans.set(goPackage, scan);
      // Where the parser had to guess, a comment may seem to be where it is not.
      for (const file of goPackage.files()) {
        for (const type of file.types.filter(({ isDamaged }) => !isDamaged))
          for (const each of [type, ...type.fields]) scan.declaration(each);
        if (file.tree.errors.length === 0) scan.strays(file);
      }
    }
  }
  const all = [
    ...[...scans.values()].flatMap(({ found }) => found),
    ...crds.flatMap(({ lostEnums, generator }) => lostEnums.flatMap((each) => lostEnum(each, generator.version))),
  ];
  return [...new Map(all.map((each) => [`${each.at.source.index} ${each.at.start}`, each])).values()];
}
