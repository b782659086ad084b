// A share link or a draft can hold anything, so each field is checked as it is read.
import type { Input } from '../../checks/index.ts';
import { APPLIERS } from '../../checks/platform/api.ts';
import type { Omitted } from '../../checks/report/share/omitted.ts';
import type { Work } from './work.ts';

function isOneOf<Value>(value: unknown, allowed: readonly Value[]): value is Value {
  return allowed.some((each) => each === value);
}

function readInput(stored: unknown): Input | undefined {
  const { name, text, role, revision, applier, discovered }: Record<string, unknown> = Object(stored);
  if (typeof name !== 'string' || typeof text !== 'string') return undefined;
  if (!isOneOf(role, ['previous', 'live', undefined] as const) || !isOneOf(applier, [...APPLIERS, undefined]))
    return undefined;
  return {
    name,
    text,
    ...(role && { role }),
    ...(typeof revision === 'string' && { revision }),
    ...(applier && { applier }),
    ...(discovered === true && { discovered }),
  };
}

function readOmitted(stored: unknown): Omitted {
  const { standIns, changesResult, descriptions, parts, verdicts, findings }: Record<string, unknown> = Object(stored);
  return {
    ...(standIns === true && { standIns }),
    ...(changesResult === true && { changesResult }),
    ...(descriptions === true && { descriptions }),
    ...(Array.isArray(parts) && { parts: parts.filter((part) => typeof part === 'string') }),
    ...(typeof verdicts === 'number' && { verdicts }),
    ...(typeof findings === 'number' && { findings }),
  };
}

/** Takes only the known fields of a stored value; undefined if it is not whole. */
export function readWork(stored: unknown): Work | undefined {
  const { inputs: storedInputs, options, omitted }: Record<string, unknown> = Object(stored);
  const { applier, force, fieldManager, release }: Record<string, unknown> = Object(options);
  if (!Array.isArray(storedInputs) || storedInputs.length === 0 || !isOneOf(applier, [...APPLIERS, undefined]))
    return undefined;
  const inputs = storedInputs.map(readInput);
  if (!inputs.every((input) => input !== undefined)) return undefined;
  return {
    inputs,
    options: {
      ...(applier && { applier }),
      ...(force === true && { force }),
      ...(typeof fieldManager === 'string' && { fieldManager }),
      ...(typeof release === 'string' && { release }),
    },
    ...(omitted !== undefined && { omitted: readOmitted(omitted) }),
  };
}
