import entries from './data/cluster-operators.json' with { type: 'json' };

/** A ClusterOperator of the current OpenShift release. */
export interface KnownOperator {
  name: string;
  /** `owner/name` on GitHub. */
  repo: string;
  deployment: string;
  namespace: string;
  /** Who writes its conditions in 4.20, and who did in 4.7. Null if not seen. */
  fieldManager: string | null;
  fieldManager47: string | null;
  otherFieldManagers?: string[];
  /** The resource that has its `managementState`. */
  operatorConfig: { kind: string; group: string } | null;
  /** Where its operands run, the main one first; empty if all are in `namespace`. From the `relatedObjects` of real clusters. */
  operandNamespaces: string[];
  /** Its component in the Jira project OCPBUGS, from openshift-eng/ci-test-mapping at d90bede33c. */
  component: string;
  capability: string | null;
  since: string;
  /** `<repo>@<commit> <path>` of its release manifest. */
  source: string;
}

export const KNOWN_OPERATORS: readonly KnownOperator[] = entries;

const BY_NAME = new Map(KNOWN_OPERATORS.map((operator) => [operator.name, operator]));

/** Real names that no current release ships. */
export const OTHER_NAMES: ReadonlyMap<string, 'add-on' | 'retired'> = new Map([
  ['aro', 'add-on'],
  ['platform-operators-aggregated', 'retired'],
  ['service-catalog-apiserver', 'retired'],
  ['service-catalog-controller-manager', 'retired'],
]);

export function knownOperator(name: string): KnownOperator | undefined {
  return BY_NAME.get(name);
}

/** Some cluster has, or had, a ClusterOperator of this name. */
export function isOperatorName(name: string): boolean {
  return BY_NAME.has(name) || OTHER_NAMES.has(name);
}

/** The operator that an object of the release belongs to: by its Deployment's name, or else by a namespace of its own. */
export function operatorOwning(namespace: string, name: string): KnownOperator | undefined {
  const inNamespace = KNOWN_OPERATORS.filter((each) => [each.namespace, ...each.operandNamespaces].includes(namespace));
  return inNamespace.length === 1 ? inNamespace[0] : inNamespace.find(({ deployment }) => deployment === name);
}

export function fieldManagersOf(operator: KnownOperator): string[] {
  const managers = [operator.fieldManager, operator.fieldManager47, ...(operator.otherFieldManagers ?? [])];
  return [...new Set(managers.filter((manager) => manager !== null))];
}

/** Updates go through the run levels in order. The release build puts a manifest without one at 50. */
export function runLevelOf(name: string): number {
  return Number(/\/0000_(\d+)_/.exec(BY_NAME.get(name)?.source ?? '')?.[1] ?? 50);
}
