import type { Input } from '../core/types.ts';
import type { Applier } from './appliers.ts';
import type { UpgradeProposal } from './upgrade-proposal.ts';

export { APPLIERS, applierEntry } from './appliers.ts';
export { RELEASES } from './releases/releases.ts';
export { describeUnknownRelease, KNOWN_RELEASES, parseTarget } from './releases/target.ts';
export type { UpgradeProposal };

/** Loaded when called, so that a page can import the tables above without the parser. */
export async function proposeUpgrade(inputs: Input<Applier>[]): Promise<UpgradeProposal | undefined> {
  return (await import('./upgrade-proposal.ts')).proposeUpgrade(inputs);
}

/** What a cluster serves, as `group/version` and `group/version/Kind`. */
export async function apisServedOn(kubernetes: string, isOpenShift: boolean): Promise<string[]> {
  const { BUILT_IN_APIS, apiVersionOf, isServedOn } = await import('./releases/apis.ts');
  const served = BUILT_IN_APIS.filter((api) => isServedOn(api, kubernetes) && (isOpenShift || !api.onlyOnOpenShift));
  return [...new Set(served.flatMap((api) => [apiVersionOf(api), `${apiVersionOf(api)}/${api.kind}`]))];
}
