import { groupBy, memoised } from '../../core/collections.ts';
import type { Manifest, Workspace } from '../../core/workspace.ts';
import { isFromDiff } from '../../input/diff/side.ts';
import { identityInAnyNamespace } from '../../input/identity.ts';
import { isChartCrdPath } from '../../platform/inventory/helm.ts';
import {
  type ApplierChoice,
  describeAmbiguity,
  type Inventory,
  inventoryOf,
  type Past as Twins,
  type Upgrade,
} from '../../platform/inventory/index.ts';
import { isCsv } from '../../platform/olm/kinds.ts';
import { skippedManifests } from '../../platform/payload/folders.ts';
import { groupKind } from '../model/maps.ts';
import { APPLIER_OF_CSV_DEPLOYMENTS } from '../model/simulate.ts';
import type { Past, Sent, Setting } from '../model/types.ts';
import type { UpgradeVerdict } from '../verdict.ts';
import { deploymentsOf, serviceAccountsOf } from './csv.ts';
import type { Assumed } from './diff/assume.ts';
import type { DiffObject } from './diff/excerpt.ts';
import { readLive, readSent } from './sent.ts';

/** An object to simulate, with what the inventory knows of it. */
export interface AppliedObject extends ApplierChoice {
  sent: Sent;
  /** One for each version that a cluster can come from, or for each that may be the true one. */
  pasts: Past[];
  /** Says so, if nothing shows which of the pasts is the true one. */
  ambiguity: string | undefined;
  history: UpgradeVerdict['history'];
  hasVerdict: boolean;
  /** The Helm template that it was rendered from. */
  template: string | undefined;
  assumed?: Assumed;
}

interface Earlier extends Twins {
  oldCsv?: Manifest;
}

/** In a catalog each step is judged where it ends, so that a dropped key is reported once. */
function earlierOf(upgrade: Upgrade): Earlier[] {
  const { ambiguous, alternatives, previous, live, step } = upgrade;
  if (ambiguous.length > 0) return alternatives;
  const history = previous && !previous.source.role ? [previous] : upgrade.history;
  return [{ previous, live, history, oldCsv: step?.from.csv }];
}

function ambiguityIn(upgrades: Upgrade[]): string | undefined {
  const undecided = upgrades.find(({ ambiguous }) => ambiguous.length > 0);
  return undecided && describeAmbiguity(undecided);
}

/** What an object is compared with. */
interface Comparison {
  earlier: Earlier[];
  ambiguity?: string;
  assumed?: Assumed;
}

const BY_OLM: ApplierChoice = { applier: APPLIER_OF_CSV_DEPLOYMENTS };

function historyOf(pasts: Past[], { ambiguity }: Comparison, { source }: Manifest): AppliedObject['history'] {
  if (pasts.some(({ live }) => live)) return 'live';
  if (!ambiguity && pasts.every(({ revisions }) => revisions.length === 0)) return null;
  return isFromDiff(source) ? 'diff' : 'previous';
}

export class ObjectReader {
  readonly #inventory: Inventory;
  readonly #skipped: Set<Manifest>;
  readonly #hasApplierOption: boolean;
  readonly #deploymentsOf = memoised((csv: Manifest) => {
    const deployments = deploymentsOf(csv).map(({ manifest, pathInCsv }) =>
      readSent(manifest, { extent: this.#extentOf(csv), csv, pathInCsv }),
    );
    return groupBy(deployments, ({ manifest }) => manifest.ref.name);
  });

  constructor(workspace: Workspace) {
    this.#inventory = inventoryOf(workspace);
    this.#skipped = skippedManifests(workspace);
    this.#hasApplierOption = workspace.options.applier !== undefined;
  }

  /** The object and, for a ClusterServiceVersion, what OLM makes from it. */
  ofFile(manifest: Manifest, upgrades: Upgrade[]): AppliedObject[] {
    return this.#read(manifest, {
      earlier: upgrades.flatMap(earlierOf),
      ambiguity: ambiguityIn(upgrades),
    });
  }

  /** A live twin is left out: beside it, the keys that an excerpt does not show would look dropped. */
  ofExcerpt({ manifest, previous, assumed }: DiffObject): AppliedObject[] {
    return this.#read(manifest, { earlier: [{ previous, history: [previous] }], assumed });
  }

  #read(manifest: Manifest, comparison: Comparison): AppliedObject[] {
    if (!isCsv(manifest)) return [this.#object(manifest, comparison)];
    // Each version is an object of its own, so it is what OLM makes from it that is upgraded.
    const deployments = [...this.#deploymentsOf(manifest).values()]
      .flat()
      .map((sent) => this.#deployment(sent, manifest, comparison));
    const own = this.#object(manifest, { earlier: [] });
    const hasVerdict = own.hasVerdict && !deployments.some((deployment) => deployment.hasVerdict);
    return [...deployments, ...this.#liveAccounts(manifest), { ...own, hasVerdict }];
  }

  #extentOf(manifest: Manifest): Setting['extent'] {
    return this.#inventory.isKustomized(manifest) ? 'kustomized' : 'whole';
  }

  #applied(sent: Sent, pasts: Past[], comparison: Comparison, choice: ApplierChoice): AppliedObject {
    const { earlier, ambiguity, assumed } = comparison;
    const history = historyOf(pasts, comparison, sent.manifest);
    const hasVerdict =
      history !== null || earlier.length > 0 || (this.#hasApplierOption && sent.manifest.ref.name !== '');
    const template = this.#inventory.renderedFrom(sent.manifest);
    return { sent, pasts, ambiguity, history, hasVerdict, template, assumed, ...choice };
  }

  #object(manifest: Manifest, comparison: Comparison): AppliedObject {
    const inventory = this.#inventory;
    const { earlier, assumed } = comparison;
    const choice = assumed?.isInCsv ? BY_OLM : inventory.applierOf(manifest, earlier[0] ?? {});
    const isCrdOfNamedChart =
      choice.applier !== undefined && !inventory.renderedFrom(manifest) && isChartCrdPath(`/${manifest.source.name}`);
    const setting: Setting = {
      extent: assumed ? 'excerpt' : this.#extentOf(manifest),
      csv: inventory.bundleOf(manifest)?.csv,
      isChartCrd: isCrdOfNamedChart || inventory.isInChartCrds(manifest),
      isSkippedByRelease: this.#skipped.has(manifest),
    };
    const pasts = earlier.map(({ history, live, oldCsv }) => ({
      from: oldCsv?.ref.name,
      revisions: history.map((old) => readSent(old, { ...setting, csv: oldCsv ?? setting.csv })),
      live: live && readLive(live, groupKind(manifest)),
    }));
    return this.#applied(readSent(manifest, setting), pasts, comparison, choice);
  }

  #deployment(sent: Sent, csv: Manifest, comparison: Comparison): AppliedObject {
    const twins = this.#inventory.twinsOf(sent.manifest, this.#inventory.bundleOf(csv));
    const lives = earlierOf(twins).map(({ live }) => live && readLive(live, sent.kind));
    const oldCsvs = comparison.earlier.map(({ live, previous }) => live ?? previous);
    const pasts = (oldCsvs.length > 0 ? oldCsvs : [undefined]).flatMap((oldCsv) => {
      const old = oldCsv && this.#deploymentsOf(oldCsv).get(sent.manifest.ref.name)?.at(-1);
      return lives.map((live) => ({ from: old?.csv?.ref.name, revisions: old ? [old] : [], live }));
    });
    return this.#applied(
      sent,
      pasts,
      { ...comparison, ambiguity: comparison.ambiguity ?? ambiguityIn([twins]) },
      BY_OLM,
    );
  }

  /** OLM writes these without any keys, so only a live object has some to lose. */
  #liveAccounts(csv: Manifest): AppliedObject[] {
    const bundle = this.#inventory.bundleOf(csv);
    const shipped = new Set(bundle?.manifests.map(identityInAnyNamespace));
    return serviceAccountsOf(csv).flatMap((manifest) => {
      const live = !shipped.has(identityInAnyNamespace(manifest)) && this.#inventory.twinsOf(manifest, bundle).live;
      if (!live) return [];
      const sent = readSent(manifest, { extent: 'whole' });
      return this.#applied(sent, [{ revisions: [], live: readLive(live, sent.kind) }], { earlier: [] }, BY_OLM);
    });
  }
}
