import { code, list } from '../../core/wording.ts';
import { knownOperator } from './catalogue.ts';

export const CVO = 'cluster-version-operator';

/** Managers that are named after a binary which any project might build. */
export const ANONYMOUS_MANAGERS: ReadonlySet<string> = new Set(['operator', 'manager', 'catalog']);

/** One entry of `managedFields`. */
export interface FieldManager {
  name: string;
  ownsConditions: boolean;
}

/** Who writes a ClusterOperator's conditions. */
export interface Writer {
  managers: string[];
  /** How the managers' names would send a reader to the wrong place. */
  warning: string | null;
}

const MOST_MANAGERS = 5;

/** Why a manager's name does not lead to the operator's Deployment; null if it does, or if that is not known. */
export function managerWarning(operatorName: string, manager: string): string | null {
  const known = knownOperator(operatorName);
  if (/^(?:kubectl|oc)(?:-|$)/.test(manager)) {
    return `${code(manager)} is a command-line client: someone wrote these conditions by hand.`;
  }
  const where = known ? ` The Deployment is ${code(known.deployment)} in ${code(known.namespace)}.` : '';
  if (ANONYMOUS_MANAGERS.has(manager)) return `${code(manager)} is only the name of a binary.${where}`;
  if (manager !== operatorName && knownOperator(manager)) {
    return `The manager ${code(manager)} has nothing to do with the ClusterOperator of that name.${where}`;
  }
  return known && manager !== known.deployment ? `No Deployment is called ${code(manager)}.${where}` : null;
}

/** The cluster-version operator creates the object and writes some status too, so it is left out. */
export function writerOf(operatorName: string, entries: FieldManager[]): Writer | null {
  if (entries.length === 0) return null;
  const names = entries.filter((entry) => entry.ownsConditions && entry.name !== CVO).map((entry) => entry.name);
  const managers = [...new Set(names)].slice(0, MOST_MANAGERS);
  if (managers.length === 0) {
    return { managers, warning: `\`${CVO}\` only creates the object; it is not the operator that reports there.` };
  }
  const warnings = managers.map((manager) => managerWarning(operatorName, manager));
  return { managers, warning: warnings.find((warning) => warning !== null) ?? null };
}

export function describeWriter({ managers, warning }: Writer): string {
  const writes =
    managers.length > 0
      ? `Its conditions are written by the field manager ${list(managers.map(code))}.`
      : 'No operator has written its conditions.';
  return warning ? `${writes} ${warning}` : writes;
}
