// How controller-gen's versions differ, read from the tags of kubernetes-sigs/controller-tools.
import { memoised } from '../../../core/collections.ts';

/** The version whose output was recorded. It stands in for an unknown one. */
export const NEWEST_VERSION = 'v0.21.0';

/** Older versions differ in ways that are not modelled. */
export const OLDEST_VERSION = 'v0.9.2';

/** The first version with each behaviour. A marker's first version is in `markers/definitions.ts`. */
const SINCE = {
  /** `RawExtension` keeps unknown fields. */
  rawExtensionPreserves: 'v0.10.0',
  /** `default={}` is an empty object or list, and no longer null. */
  emptyDefault: 'v0.14.0',
  descriptionsKeepLines: 'v0.14.0',
  descriptionsAreCut: 'v0.16.0',
  /** `validation:Required` wins over `omitempty`. */
  requiredWins: 'v0.16.0',
  /** The rules of a type and a field are joined, and no longer moved into `allOf`. */
  rulesAreJoined: 'v0.16.0',
  /** The libraries' own `+default` markers count. */
  libraryDefaults: 'v0.16.0',
  protocolHasNoDefault: 'v0.16.1',
  /** An alias of a built-in type keeps its markers. */
  aliasKeepsMarkers: 'v0.16.5',
  textMarshalerIsString: 'v0.17.0',
  /** `MinLength` and `MaxLength` fit an int-or-string. */
  lengthOnIntOrString: 'v0.17.2',
  /** A field of a named scalar type of the same package has its type when markers are checked. */
  namedScalarHasType: 'v0.20.0',
  /** The type's `Enum` wins over the field's. Before, both went into `allOf`. */
  typeEnumWins: 'v0.21.0',
} as const;

export const OPTION_NAMES = ['allowDangerousTypes', 'generateEmbeddedObjectMeta', 'ignoreUnexportedFields'] as const;
export type OptionName = (typeof OPTION_NAMES)[number];

/** One way of running controller-gen. */
export interface Generator {
  version: string;
  /** Nothing among the inputs names the version. */
  isAssumed: boolean;
  /** Undefined where nothing among the inputs shows the option. The generator's default is off. */
  options: Partial<Record<OptionName, boolean>> & { maxDescLen?: number };
}

function parseRank(version: string): number {
  const [major = 0, minor = 0, patch = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  return (major * 1000 + minor) * 1000 + patch;
}

const rankOf = memoised(parseRank);

export function isAtLeast(version: string, first: string): boolean {
  return rankOf(version) >= rankOf(first);
}

export function has({ version }: Generator, behaviour: keyof typeof SINCE): boolean {
  return isAtLeast(version, SINCE[behaviour]);
}

export const DEFAULT_GENERATOR: Generator = { version: NEWEST_VERSION, isAssumed: true, options: {} };
