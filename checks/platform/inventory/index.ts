// What the inputs amount to, worked out once for each run. Each part is built when it is first asked for.
import { groupBy, memoised, memoisedWeakly, once } from '../../core/collections.ts';
import { listAt, objectAt, stringAt } from '../../core/json.ts';
import { treeKey } from '../../core/source.ts';
import type { Manifest, Workspace } from '../../core/workspace.ts';
import { APPLIERS, type Applier, applierEntry, applierShownBy, type Clues } from '../appliers.ts';
import type { Target } from '../releases/target.ts';
import { type Bundle, type Bundles, foldersAbove, gatherBundles } from './bundles.ts';
import { type Catalogs, gatherCatalogs } from './catalogs.ts';
import { isChartCrdPath, pathRenderedAt, renderingsIn } from './helm.ts';
import { type ChosenRelease, chooseRelease } from './release.ts';
import { type Past, twinsFrom } from './twins.ts';
import { type Step, type Upgrade, Upgrades } from './upgrades.ts';

export { type Admission, admissionOf, MIN_KUBE_PATH } from './bundle-facts.ts';
export type { Bundle } from './bundles.ts';
export { describeAmbiguity, type Past, type Twins } from './twins.ts';
export type { Step, Upgrade } from './upgrades.ts';

export interface ApplierChoice {
  /** Undefined if nothing says. */
  applier?: Applier;
  /** Completes "… applies it, because". Absent if the user named the applier. */
  evidence?: string;
}

/** The objects of one folder. In a release, each folder is one component's. */
export interface Folder {
  path: string;
  manifests: Manifest[];
}

function keyMaps({ value }: Manifest): Pick<Clues, 'labels' | 'annotations'> {
  return {
    labels: objectAt(value, 'metadata', 'labels') ?? {},
    annotations: objectAt(value, 'metadata', 'annotations') ?? {},
  };
}

function liveClues(live: Manifest): Clues['live'] {
  const entries = listAt(live.value, 'metadata', 'managedFields').filter((entry) => !stringAt(entry, 'subresource'));
  const managers = entries.map((entry) => ({
    manager: stringAt(entry, 'manager') ?? '',
    operation: stringAt(entry, 'operation') ?? '',
  }));
  return { ...keyMaps(live), managers };
}

function contextBundles({ sources, context, contextPassages }: Workspace): Bundle[] {
  const files = groupBy(sources, treeKey);
  const passages = groupBy(contextPassages, ({ source }) => treeKey(source));
  return [...groupBy(context, ({ source }) => treeKey(source))].flatMap(
    ([tree, manifests]) => gatherBundles(files.get(tree) ?? [], manifests, passages.get(tree) ?? []).bundles,
  );
}

/** Every method also takes a manifest that a model has made itself, such as from a diff. */
export class Inventory {
  readonly #workspace: Workspace;
  readonly #sources = once(() => this.#workspace.sources.filter(({ role }) => !role));
  readonly #files = once(() => new Set(this.#sources().map(({ name }) => name)));
  readonly #gathered = once(() => gatherBundles(this.#sources(), this.#workspace.manifests, this.#workspace.passages));
  readonly #members = once(() => {
    const { bundles } = this.gathered;
    return new Map(bundles.flatMap((bundle) => [bundle.csv, ...bundle.manifests].map((each) => [each, bundle])));
  });
  readonly #allBundles = once(() => [...this.gathered.bundles, ...contextBundles(this.#workspace)]);
  readonly #catalogs = once(() => gatherCatalogs(this.#workspace, this.#allBundles()));
  readonly #upgrades = once(() => new Upgrades(this.#workspace, this.#allBundles(), this.catalogs));
  readonly #ownUpgrades = memoised((manifest: Manifest) => this.#findUpgrades(manifest, this.bundleOf(manifest)));
  readonly #release = once(() => chooseRelease(this.#workspace));
  readonly #renderings = memoised(renderingsIn);

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  get gathered(): Bundles {
    return this.#gathered();
  }

  /** With those of the `previous` and `live` inputs. */
  get allBundles(): Bundle[] {
    return this.#allBundles();
  }

  get catalogs(): Catalogs {
    return this.#catalogs();
  }

  get folders(): Folder[] {
    const byPath = groupBy(this.#workspace.manifests, ({ source }) => source.folder);
    return [...byPath].map(([path, manifests]) => ({ path, manifests }));
  }

  get chosenRelease(): ChosenRelease | undefined {
    return this.#release();
  }

  /** Undefined if none was given, or one that the data lacks: `input/unknown-release` then says so. */
  get release(): Target | undefined {
    return this.#release()?.target;
  }

  bundleOf(manifest: Manifest): Bundle | undefined {
    return this.#members().get(manifest);
  }

  /** The bundles that a cluster can come from, the direct predecessor first. */
  stepsTo(bundle: Bundle): Step[] {
    return this.#upgrades().stepsTo(bundle);
  }

  /** None without a twin, and several only in a bundle. For a Deployment made from a ClusterServiceVersion, give that bundle. */
  upgradesTo(manifest: Manifest, bundle = this.bundleOf(manifest)): Upgrade[] {
    return bundle === this.bundleOf(manifest) ? this.#ownUpgrades(manifest) : this.#findUpgrades(manifest, bundle);
  }

  #findUpgrades(manifest: Manifest, bundle: Bundle | undefined): Upgrade[] {
    const fillsNamespace = (live?: Manifest): boolean => {
      const { applier } = this.applierOf(manifest, { live }, bundle);
      return Boolean(applier && applierEntry(applier).fillsNamespace);
    };
    return this.#upgrades().to(manifest, bundle, fillsNamespace);
  }

  /** The first of `upgradesTo`, or one with no past. */
  twinsOf(manifest: Manifest, bundle = this.bundleOf(manifest)): Upgrade {
    return this.upgradesTo(manifest, bundle)[0] ?? twinsFrom([]);
  }

  /** The `previous` and `live` objects that are the twin of no manifest, and in no bundle that leads to one. */
  unpaired(): Manifest[] {
    const { manifests, context } = this.#workspace;
    const ties = new Set(manifests.flatMap((manifest) => this.upgradesTo(manifest).flatMap(({ ties }) => ties ?? [])));
    const earlier = this.#upgrades().leadingTo(this.gathered.bundles);
    const paired = new Set([...[...ties].flatMap(({ all }) => all), ...earlier]);
    return context.filter((manifest) => !paired.has(manifest));
  }

  /** The input's applier, else the option's, else what the evidence shows. A folder's name is no evidence. */
  applierOf(manifest: Manifest, past?: Pick<Past, 'live'>, bundle = this.bundleOf(manifest)): ApplierChoice {
    const { source } = manifest;
    const given = APPLIERS.find((id) => id === (source.applier ?? this.#workspace.options.applier));
    if (given) return { applier: given };
    const { live } = past ?? this.twinsOf(manifest, bundle);
    const clues: Clues = {
      ...keyMaps(manifest),
      renderedFrom: this.renderedFrom(manifest),
      isBeside: (fileName) => this.#files().has(source.folder + fileName),
      // A file from elsewhere is counted with the bundle, but that does not show who applies it.
      isInBundle: bundle?.csv.source.folder === source.folder,
      hasBundleMetadata: bundle?.hasAnnotationsFile,
      live: live && liveClues(live),
    };
    return applierShownBy(clues) ?? {};
  }

  /** The path in the `# Source:` line that Helm printed above it. */
  renderedFrom(manifest: Manifest): string | undefined {
    const renderings = this.#renderings(manifest.source);
    return renderings.length > 0 ? pathRenderedAt(renderings, manifest.keySpan(['apiVersion']).start) : undefined;
  }

  /** Helm rendered it, or it lies below a `Chart.yaml`. */
  isInChart(manifest: Manifest): boolean {
    const hasChart = (folder: string): boolean => this.#files().has(`${folder}Chart.yaml`);
    return this.renderedFrom(manifest) !== undefined || foldersAbove(manifest.source).some(hasChart);
  }

  /** Helm installs what is in a chart's `crds/` once, and never upgrades it. */
  isInChartCrds(manifest: Manifest): boolean {
    const rendered = this.renderedFrom(manifest);
    if (rendered !== undefined) return isChartCrdPath(rendered);
    const chart = /^(|.*\/)crds\//.exec(manifest.source.folder)?.[1];
    return chart !== undefined && this.#files().has(`${chart}Chart.yaml`);
  }

  /** It lies below a kustomization, so what it lacks may come from another file. */
  isKustomized({ source }: Manifest): boolean {
    return this.#workspace.kustomized.has(source);
  }
}

export const inventoryOf = memoisedWeakly((workspace: Workspace) => new Inventory(workspace));
