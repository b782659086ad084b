// What is known about one package of a file-based catalog.
import type { Catalog, Channel, ChannelEntry } from '../platform/inventory/catalog.ts';
import type { Edge } from '../platform/olm/channel.ts';
import type { MaxOpenShift, MinKube, NeededApi, Site } from './bundle.ts';

export type HeadRefusalCode = 'no-head' | 'several-heads' | 'circle';

export type InvalidCode =
  | 'not-a-string'
  | 'unknown-package'
  | 'duplicate-package'
  | 'invalid-package-name'
  | 'no-default-channel'
  | 'unknown-default-channel'
  | 'unnamed'
  | 'duplicate-channel'
  | 'empty-channel'
  | 'duplicate-entry'
  | 'invalid-skip-range'
  | 'invalid-skips'
  | 'missing-bundle'
  | 'unlisted-bundle'
  | 'duplicate-bundle'
  | 'package-property'
  | 'invalid-version'
  | 'duplicate-version'
  | 'no-image'
  | 'rendered-bundle-in-template'
  | 'duplicate-deprecations'
  | 'deprecates-unknown'
  | 'deprecation-without-message'
  | 'unknown-template-field'
  | 'channel-type-preference'
  | 'empty-template';

/** One reason for which `opm validate` or `opm alpha render-template` fails. */
export interface Refusal<Code = HeadRefusalCode | InvalidCode | 'off-chain'> {
  code: Code;
  site: Site;
  /** The name of the channel, bundle or field at fault. */
  subject: string;
  /** The entries that it concerns, or the names that would have been right. */
  names: string[];
}

/** The limits that an `olm.bundle` repeats from its bundle. */
export interface ListedLimits {
  name: string;
  minKube?: MinKube;
  neededApis: NeededApi[];
  max: MaxOpenShift;
}

export interface JudgedChannel extends Channel {
  /** Absent unless there is exactly one. */
  head?: ChannelEntry;
  /** By installed version. */
  offers: Map<string, Edge>;
  offersOlmV1: Map<string, Edge>;
  /** The entries from which OLM v0 never arrives at the head. */
  stranded: ChannelEntry[];
  /** The versions that an earlier catalog had in this channel, and that have lost their way to its head. */
  abandoned: string[];
}

/** What a change takes from the clusters that use the earlier catalog. */
export interface Loss {
  type: 'package' | 'release' | 'channel' | 'versions';
  site: Site;
  /** The name of what is gone, or of the channel that has lost versions. */
  subject: string;
  versions: string[];
  /** The earlier catalog warned of it in `olm.deprecations`. */
  wasDeprecated: boolean;
  /** The old file of a package that is gone. */
  file?: string;
}

/** An entry that one release's catalog lists, and that does not work there. */
export interface Misplaced {
  entry: ChannelEntry;
  release: string;
  /** With `beyond-max` it installs, and blocks the cluster's next minor update. */
  type: 'uninstallable' | 'beyond-max';
  reason: string;
  /** It is a channel's head, or some version is offered it. */
  isOffered: boolean;
  /** It installs on no release at all, which has a finding of its own. */
  isReported: boolean;
}

export interface JudgedCatalog extends Omit<Catalog, 'channels'> {
  channels: JudgedChannel[];
  refusals: Refusal[];
  limits: ListedLimits[];
  losses: Loss[];
  misplaced: Misplaced[];
}

/** Why an upgrade fails, by the name of the new version and then of the old. */
export type StepFailures = Map<string, Map<string, string>>;
