// What a hover says where nothing is wrong. Each function returns sentences, with code in backticks.
import { code, list } from '../../checks/core/api.ts';
import type { Verdict } from '../../checks/index.ts';
import { OPERATOR_NAMES } from '../../checks/naming/api.ts';
import { parseTarget } from '../../checks/platform/api.ts';

export interface Place {
  file: string;
  /** From 1. */
  line: number;
  lineText: string;
  /** The word under the pointer. */
  word: string;
}

function releaseOfMinKubeVersion({ lineText }: Place): string[] {
  const minor = /\bminKubeVersion["']?\s*:\s*["']?v?(1\.\d+)\b/.exec(lineText)?.[1];
  const target = parseTarget(minor ?? '');
  return target?.openshift ? [`Kubernetes ${target.kubernetes} is what OpenShift ${target.openshift} runs.`] : [];
}

function percent(share: number): string {
  if (share > 100) return 'over 100 times';
  if (share > 1) return `${Math.max(1.1, share).toFixed(1)} times`;
  return share < 0.01 ? 'under 1% of' : `${Math.floor(share * 100)}% of`;
}

function shareOfCostLimit({ file, line }: Place, verdicts: Verdict[]): string[] {
  const schemas = verdicts.flatMap((verdict) => (verdict.type === 'crd' ? verdict.cost : []));
  return schemas.flatMap(({ expressions, expressionLimit, total, totalLimit }) =>
    expressions
      .filter(({ at }) => at.some((place) => place.file === file && place.line <= line && line <= place.endLine))
      .map(({ key, field, cost }) => {
        const subject = `This ${key === 'rule' ? 'rule' : 'message'} on ${field ? code(field) : 'the root'}`;
        const together = `All of this schema's expressions cost ${percent(total / totalLimit)} their limit.`;
        return `${subject} costs ${percent(cost / expressionLimit)} the limit for one expression. ${together}`;
      }),
  );
}

/** Names such as `network` are everyday words, so the line has to be about a ClusterOperator. */
function otherNames({ file, line, lineText, word }: Place, verdicts: Verdict[]): string[] {
  const named = verdicts.find((verdict) => verdict.type === 'name' && verdict.file === file && verdict.line === line);
  const name = named?.type === 'name' ? named.name : /cluster_?operator/i.test(lineText) && word;
  return OPERATOR_NAMES.filter((operator) => operator.name === name).map(
    ({ name, repo, deployment, namespace, fieldManagers }) =>
      `The ClusterOperator ${code(name)} comes from the repository ${code(repo)}. Its Deployment is ${code(deployment)} in ${code(namespace)}.` +
      (fieldManagers.length > 0 ? ` It writes as ${list(fieldManagers.map(code), 'or')}.` : ''),
  );
}

export function factsAt(place: Place, verdicts: Verdict[]): string[] {
  const facts = [releaseOfMinKubeVersion, shareOfCostLimit, otherNames].flatMap((answer) => answer(place, verdicts));
  return [...new Set(facts)];
}
