// Generates the CRDs of one tree of files: the current one, or one revision of its past.
import { groupBy, memoised, once } from '../../core/collections.ts';
import type { Source } from '../../core/source.ts';
import type { Manifest } from '../../core/workspace.ts';
import { LimitExceeded } from '../../input/limits.ts';
import type { GoCode, GoTree } from '../../platform/go/tree.ts';
import type { GoTypes } from './analysis.ts';
import { type ApiKind, type ApiPackage, apisIn, crdFinder, groupOf, kindsIn, loneStructsIn } from './crd/apis.ts';
import { type GeneratedCrd, generate } from './crd/generate.ts';
import { annotatedVersion, generatorFor, isGeneratorOutput } from './generator/settings.ts';
import { DEFAULT_GENERATOR, type Generator } from './generator/versions.ts';
import { SchemaBuilder } from './schema/builder.ts';
import { GoPackages } from './source/packages.ts';

export interface TreeInputs {
  codes: GoCode[];
  buildFiles: Source[];
  /** The tree's own CRDs, and those of other trees, which may stand in for imported types. */
  crds: Manifest[];
  otherCrds: Manifest[];
  /** The custom resources that were given by name. One of a kind shows its group, if the Go does not. */
  resources: Manifest[];
  /** `<kind> <version>` for what earlier Go had. */
  earlierVersions?: ReadonlySet<string>;
}

export interface GeneratedTree extends Pick<GoTypes, 'tooLarge'> {
  packages: GoPackages;
  apis: ApiPackage[];
  crds: GeneratedCrd[];
}

/** OpenShift's fork is the newest version with a few markers more, and its build allows what upstream does by default. */
const OPENSHIFT_FORK: Generator = { ...DEFAULT_GENERATOR, isAssumed: false };

/** The generator's own output first: bundles and charts hold copies, which may be patched or older. */
function inOrderOfNearness(copies: Manifest[]): Manifest[] {
  const rankOf = (crd: Manifest): number =>
    (annotatedVersion(crd) ? 0 : 4) + (isGeneratorOutput(crd) ? 0 : crd.source.folder.endsWith('manifests/') ? 2 : 1);
  return copies.toSorted((a, b) => rankOf(a) - rankOf(b));
}

export function generateTree(inputs: TreeInputs, parse: (code: GoCode) => GoTree): GeneratedTree {
  const packages = new GoPackages(inputs.codes, inputs.buildFiles, parse);
  const [ownCrds, otherCrds] = [crdFinder(inputs.crds), crdFinder(inputs.otherCrds)];
  const tree: GeneratedTree = { packages, apis: apisIn(packages, ownCrds), crds: [], tooLarge: [] };
  const builders = new Map<string, SchemaBuilder>();
  const copiesOf = memoised(({ name, versions: [{ api }], isLoneStruct }: ApiKind) => {
    const [copies = [], others = []] = isLoneStruct
      ? []
      : [ownCrds, otherCrds].map((find) => inOrderOfNearness(find(groupOf(api), name)));
    return { copies, fallback: others[0] };
  });
  const groupsInUse = once(() => new Map(inputs.resources.map(({ ref, group }) => [ref.kind, group])));
  const kinds = kindsIn(tree.apis);
  const byApi = groupBy(kinds, ({ versions }) => versions[0].api);
  // One run makes all the CRDs of a package, so each of them shows its options.
  const generatorOf = memoised((api: ApiPackage): Generator => {
    const made = (byApi.get(api) ?? []).map(copiesOf).flatMap(({ copies, fallback }) => copies[0] ?? fallback ?? []);
    const generator = generatorFor(packages.buildFilesAbove(api.goPackage), made);
    return api.isOpenShift ? { ...OPENSHIFT_FORK, options: generator.options } : generator;
  });
  const add = (kind: ApiKind): void => {
    const [{ api, type }] = kind.versions;
    const generator = generatorOf(api);
    const builder = builders.get(JSON.stringify(generator)) ?? new SchemaBuilder(packages, generator);
    builders.set(JSON.stringify(generator), builder);
    const isWholeModule = packages
      .buildFilesAbove(api.goPackage)
      .some(({ fileName, discovered }) => fileName === 'go.mod' && discovered && type.at.source.discovered);
    const isRemoved = (version: string): boolean =>
      isWholeModule || (inputs.earlierVersions?.has(`${kind.name} ${version}`) ?? false);
    try {
      const crd = generate(kind, { builder, isRemoved, likelyGroup: groupsInUse().get(kind.name), ...copiesOf(kind) });
      if (crd) tree.crds.push(crd);
    } catch (error) {
      if (!(error instanceof LimitExceeded)) throw error;
      tree.tooLarge.push({ at: type.at, name: kind.name, limit: error.limit });
    }
  };
  for (const kind of kinds) add(kind);
  const used = new Set(tree.crds.flatMap(({ types }) => types.map(({ type }) => type)));
  for (const kind of tree.apis.flatMap((api) => loneStructsIn(api, used))) add(kind);
  return tree;
}
