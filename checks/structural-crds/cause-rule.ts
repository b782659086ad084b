import type { Problem, Rule, RuleDescription } from '../core/convention.ts';
import type { Fix } from '../core/types.ts';
import type { Manifest } from '../core/workspace.ts';
import type { Cause } from './cause.ts';

/** A cause on its way to a finding: all but the advice is settled. */
export interface Fault {
  cause: Cause;
  /** Absent when the cause was read from a pasted refusal. */
  manifest: Manifest | undefined;
  /** The CRD carries controller-gen's annotation, so an edit to its text will not last. */
  generated: boolean;
  problem: Omit<Problem, 'remedy' | 'fixes'>;
}

export interface Faults {
  /** By the folder name of the rule that reports them. */
  faults: ReadonlyMap<string, Fault[]>;
}

export interface Advice {
  /** What to do in the manifest. A cause's own `remedy` wins over it. */
  remedy: string;
  /** What to do in the Go type: a sentence that names the kubebuilder marker or controller-gen flag. */
  inGo: string;
}

interface CauseRule extends RuleDescription, Advice {
  fixes?(cause: Cause, manifest: Manifest): Fix[];
}

/** In a generated CRD the Go type comes first, and no edit of the text is safe. */
export function advise(generated: boolean, advice: Advice, fixes: Fix[] = []): Pick<Problem, 'remedy' | 'fixes'> {
  if (!generated) return { remedy: `${advice.remedy} If the CRD is generated: ${advice.inGo}`, fixes };
  return {
    remedy: `${advice.inGo} Then run controller-gen again: it wrote this file, and would undo an edit. For a quick trial: ${advice.remedy}`,
    fixes: fixes.map((fix) => ({ ...fix, safe: false })),
  };
}

/** A rule that reports the causes that name its folder. */
export function causeRule({ remedy, inGo, fixes, ...description }: CauseRule): Rule<Faults> {
  const name = description.id.slice(description.id.indexOf('/') + 1);
  return {
    ...description,
    find: ({ faults }) =>
      (faults.get(name) ?? []).map(({ cause, manifest, generated, problem }) => ({
        ...problem,
        ...advise(generated, { remedy: cause.remedy ?? remedy, inGo }, manifest && fixes?.(cause, manifest)),
      })),
  };
}
