import { code, list } from '../../../core/wording.ts';
import { typeInKubectlDiff } from '../../../input/diff/kubectl.ts';
import { inlineValue, keyOf } from '../../../input/diff/lines.ts';
import { RUN_LEVEL } from '../../model/keys.ts';
import { API_VERSIONS, kindSuggestedBy } from './kinds.ts';
import { isChanged, isInMap, type PlacedLine } from './placement.ts';

/** What has to be assumed to read an excerpt as an object. */
export interface Assumed {
  kind: string;
  apiVersion: string | undefined;
  /** "If this is…", without a full stop. */
  assumption: string;
  /** More is assumed than that the hidden lines are harmless. */
  isGuess: boolean;
  isInCsv?: boolean;
}

export const DEPLOYMENT_IN_CSV: Assumed = {
  kind: 'Deployment',
  apiVersion: 'apps/v1',
  assumption: 'If this is a Deployment of the ClusterServiceVersion, and it keeps its name',
  isGuess: true,
  isInCsv: true,
};

function guessKind(placed: PlacedLine[], file: string): [kind: string, why: string] | undefined {
  const named = kindSuggestedBy(file);
  const hasTemplate = placed.some((each) => isInMap(each) && each.path[0] === 'spec');
  const isWorkload = /^(?:apps|batch)\//.test(API_VERSIONS.get(named ?? '') ?? '');
  if (named && (isWorkload || !hasTemplate)) return [named, 'its file name suggests'];
  if (hasTemplate) return ['Deployment', 'its layout suggests'];
  return placed.some(({ path }) => path.at(-1)?.startsWith(RUN_LEVEL))
    ? ['Namespace', 'its labels suggest']
    : undefined;
}

/** `placed` holds both sides. Undefined if nothing suggests a kind. */
export function assume(placed: PlacedLine[], file: string): Assumed | undefined {
  const shown = (key: 'apiVersion' | 'kind'): string | undefined => {
    const line = placed.findLast(({ path }) => path.join() === key)?.line;
    return line ? /[\w./-]+/.exec(inlineValue(line))?.[0] : typeInKubectlDiff(file)?.[key];
  };
  const guess = shown('kind') ? undefined : guessKind(placed, file);
  const kind = shown('kind') ?? guess?.[0];
  if (!kind) return undefined;
  const guessed = placed.filter((each) => each.isGuessed && isChanged(each));
  const keys = [...new Set(guessed.map(({ line }) => code(keyOf(line) ?? '')))];
  const map = guessed[0]?.path.find((key) => key === 'labels' || key === 'annotations');
  const conditions = [
    ...(guess ? [`this is the ${kind} that ${guess[1]}`] : []),
    ...(map ? [`${list(keys, 'and', 2)} ${keys.length === 1 ? 'is' : 'are'} under \`${map}\``] : []),
  ];
  const assumption = `If ${conditions.join(', and ') || 'the lines that the diff hides make no difference'}`;
  const apiVersion = shown('apiVersion') ?? API_VERSIONS.get(kind);
  return { kind, apiVersion, assumption, isGuess: conditions.length > 0 };
}
