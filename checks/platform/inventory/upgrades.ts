// Pairs each object with what it was before: by the upgrade graph inside a bundle, and by identity elsewhere.
import { groupBy, memoised } from '../../core/collections.ts';
import type { Role } from '../../core/types.ts';
import type { Manifest, Workspace } from '../../core/workspace.ts';
import { identityInAnyNamespace, identityOf } from '../../input/identity.ts';
import type { Bundle } from './bundles.ts';
import type { Catalogs } from './catalogs.ts';
import { type Tie, type Twins, tieFinder, tieOf, twinsFrom } from './twins.ts';
import { upgradeGraph, type Version, type Via } from './upgrade-graph.ts';

export interface Step {
  from: Bundle;
  via: Via;
}

/** One upgrade that ends at an object. In a catalog, `previous` is an object of another bundle, and has no role. */
export interface Upgrade extends Twins {
  step?: Step;
  /** All the old and live objects that its twins were chosen from. */
  ties?: Tie[];
}

const MOST_COPIES = 16;

function sharedSteps(a: string[], b: string[]): number {
  const differs = a.findIndex((step, at) => step !== b[at]);
  return differs < 0 ? a.length : differs;
}

/** A repository may keep one version for several catalogs, each in its own folder. */
function closestCopy({ copies }: Version, to: Bundle): Bundle {
  const path = to.csv.source.folder.split('/');
  const closeness = ({ csv }: Bundle): number => {
    const other = csv.source.folder.split('/');
    const shared = sharedSteps(path, other) + sharedSteps(path.toReversed(), other.toReversed());
    return csv.source.role === 'live' ? -1 : shared;
  };
  return copies.slice(-MOST_COPIES).reduce((best, copy) => (closeness(copy) >= closeness(best) ? copy : best));
}

export class Upgrades {
  readonly #graph: Map<Bundle, Version>;
  readonly #finders: (inAnyNamespace: boolean) => Record<Role, (manifest: Manifest) => Tie[]>;
  readonly #objectsOf = memoised((bundle: Bundle) => groupBy(bundle.manifests, identityInAnyNamespace));

  constructor({ context, sources, manifests }: Workspace, bundles: Bundle[], catalogs: Catalogs) {
    const labels = new Set(sources.flatMap(({ role, revision }) => (role === 'previous' && revision) || []));
    const revisions = new Map([...labels].map((label, rank) => [label, rank]));
    const byRole = groupBy(context, ({ ref, source }) => ref.name !== '' && source.role);
    this.#graph = upgradeGraph(bundles, catalogs);
    this.#finders = memoised((inAnyNamespace) => {
      const identify = inAnyNamespace ? identityInAnyNamespace : identityOf;
      return {
        previous: tieFinder(byRole.get('previous') ?? [], identify, revisions, manifests),
        live: tieFinder(byRole.get('live') ?? [], identify),
      };
    });
  }

  readonly stepsTo = memoised((bundle: Bundle): Step[] =>
    [...(this.#graph.get(bundle)?.from ?? [])].map(([version, via]) => ({ from: closestCopy(version, bundle), via })),
  );

  /** `fillsNamespace` says whether the applier, given that live object, supplies a namespace that a manifest lacks. */
  to(manifest: Manifest, bundle: Bundle | undefined, fillsNamespace: (live?: Manifest) => boolean): Upgrade[] {
    const exact = this.#finders(bundle !== undefined);
    const find = (role: Role): Tie[] => {
      const ties = exact[role](manifest);
      if (ties.length > 0) return ties;
      const anywhere = this.#finders(true);
      const loose = anywhere[role](manifest).filter(({ distinct }) =>
        distinct.every(({ ref }) => ref.namespace === '' || manifest.ref.namespace === ''),
      );
      return loose.length > 0 && fillsNamespace(anywhere.live(manifest)[0]?.all[0]) ? loose : [];
    };
    const live = find('live');
    const steps = bundle ? this.stepsTo(bundle) : [];
    const stepped = steps.flatMap((step) => this.#over(step, manifest, live) ?? []);
    if (stepped.length > 0) return stepped;
    // An object that the earlier bundles lack is new, whatever other bundles hold it.
    const hasEarlierObjects = steps.some(({ from }) => from.manifests.length > 0);
    const ties = [...(hasEarlierObjects ? [] : find('previous')), ...live];
    return ties.length > 0 ? [{ ...twinsFrom(ties), ties }] : [];
  }

  /** The objects of all the bundles from which a cluster can reach these. */
  leadingTo(bundles: Bundle[]): Set<Manifest> {
    const paired = new Set<Manifest>();
    const earlier = new Set(bundles.flatMap((bundle) => [...(this.#graph.get(bundle)?.from.keys() ?? [])]));
    for (const { from, copies } of earlier) {
      for (const version of from.keys()) earlier.add(version);
      for (const { csv, manifests } of copies) for (const manifest of [csv, ...manifests]) paired.add(manifest);
    }
    return paired;
  }

  #counterparts(manifest: Manifest, bundle: Bundle): Manifest[] {
    if (manifest.ref.kind === bundle.csv.ref.kind) return [bundle.csv];
    return this.#objectsOf(bundle).get(identityInAnyNamespace(manifest)) ?? [];
  }

  #over(step: Step, manifest: Manifest, live: Tie[]): Upgrade | undefined {
    const counterparts = this.#counterparts(manifest, step.from);
    if (counterparts.length === 0) return undefined;
    const liveCopy = this.#graph.get(step.from)?.copies.findLast(({ csv }) => csv.source.role === 'live');
    const liveCsv = liveCopy?.csv.ref.kind === manifest.ref.kind ? [tieOf([liveCopy.csv])] : live;
    const ties = step.from === liveCopy ? liveCsv : [tieOf(counterparts), ...liveCsv];
    const twins = twinsFrom(ties);
    const history = (): Manifest[] => (twins.previous ? this.#history(manifest, step.from) : []);
    return {
      ...twins,
      step,
      ties,
      // Worked out on demand, as all the histories of a catalog together grow with the square of its length.
      get history() {
        return history();
      },
    };
  }

  #history(manifest: Manifest, newest: Bundle): Manifest[] {
    const chain = new Set([newest]);
    for (const bundle of chain) chain.add(this.stepsTo(bundle)[0]?.from ?? bundle);
    const history = [...chain].reverse().flatMap((bundle) => this.#counterparts(manifest, bundle).slice(0, 1));
    // Versions can replace each other in a circle.
    return history.slice(history.indexOf(manifest) + 1);
  }
}
