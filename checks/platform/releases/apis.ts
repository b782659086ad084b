import data from './data/api-lifecycle.json' with { type: 'json' };
import openshift from './data/openshift-apis.json' with { type: 'json' };
import { compareMinors, findRelease } from './releases.ts';

export interface Api {
  /** Empty for the core group. */
  group: string;
  version: string;
  kind: string;
}

export interface BuiltInApi extends Api {
  resource: string;
  /** Kubernetes minors. `removed` is the first that no longer serves it. */
  introduced: string;
  removed?: string;
  offByDefault?: boolean;
  /** The `apiVersion` that took its place. */
  replacedBy?: string;
  /** The minors are those of the OpenShift releases that serve it. Other clusters may or may not. */
  onlyOnOpenShift?: boolean;
  /** It may be turned off, so no version proves that a cluster serves it. */
  isOptional?: boolean;
}

function onOpenShift({ from, removed }: { from: string; removed?: string }): Omit<BuiltInApi, keyof Api | 'resource'> {
  const introduced = findRelease(from)?.kubernetes ?? '1.0';
  return { introduced, removed: findRelease(removed)?.kubernetes, offByDefault: false, onlyOnOpenShift: true };
}

/** What comes with a cluster: the APIs of Kubernetes, and the common ones of OpenShift. */
export const BUILT_IN_APIS: readonly BuiltInApi[] = [
  ...data.apis.map((api) => (api.onOpenShift ? { ...api, ...onOpenShift(api.onOpenShift) } : api)),
  ...openshift.apis.flatMap(({ kinds, group, version, replacedBy, ...lifetime }) =>
    kinds.map((kind) => {
      const resource = `${kind.toLowerCase()}s`;
      return { group, version, kind, resource, replacedBy, isOptional: true, ...onOpenShift(lifetime) };
    }),
  ),
];

export function apiVersionOf({ group, version }: Pick<Api, 'group' | 'version'>): string {
  return group === '' ? version : `${group}/${version}`;
}

export function splitApiVersion(apiVersion: string): Pick<Api, 'group' | 'version'> {
  const slash = apiVersion.indexOf('/');
  return { group: apiVersion.slice(0, Math.max(0, slash)), version: apiVersion.slice(slash + 1) };
}

/** `policy/v1 PodDisruptionBudget`. */
export function apiName(api: Api): string {
  return `${apiVersionOf(api)} ${api.kind}`;
}

const keyOf = ({ group, version, kind }: Api): string => `${group}\n${version}\n${kind}`;
const BY_KEY = new Map(BUILT_IN_APIS.map((api) => [keyOf(api), api]));

export function findBuiltIn(api: Api): BuiltInApi | undefined {
  return BY_KEY.get(keyOf(api));
}

/** The data would list it if it existed. Any other API may come from a CRD, so the data says nothing about it. */
export function isCovered({ group, kind }: Api): boolean {
  const isPartial = openshift.partial.includes(group);
  return BUILT_IN_APIS.some((api) => api.group === group && (!isPartial || api.kind === kind));
}

/** On a Kubernetes minor with its default settings. */
export function isServedOn(api: BuiltInApi, kubernetes: string): boolean {
  const isGone = api.removed !== undefined && compareMinors(kubernetes, api.removed) >= 0;
  return !api.offByDefault && !isGone && compareMinors(api.introduced, kubernetes) <= 0;
}

/** The version to move to: the end of the chain of replacements. */
export function successorOf(api: BuiltInApi): BuiltInApi | undefined {
  const next = api.replacedBy ? findBuiltIn({ ...splitApiVersion(api.replacedBy), kind: api.kind }) : undefined;
  return next && (successorOf(next) ?? next);
}
