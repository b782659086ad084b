import { check } from '../../../checks/index.ts';
import { NAMES, operatorTable } from './update.ts';

/** The first diagnosis of some pastes, with the report around it. */
export async function diagnose(...texts) {
  const { verdicts, findings } = await check(texts.map((text, index) => ({ name: `pasted-${index}`, text })));
  const diagnoses = verdicts.filter(({ type }) => type === 'diagnosis');
  return {
    ...diagnoses[0],
    ...{ diagnoses, verdicts, findings },
    summary: verdicts.find(({ cluster }) => cluster)?.cluster,
    found: findings
      .filter(({ rule }) => !rule.startsWith('version-'))
      .map(({ severity, rule }) => `${severity} ${rule.split('/')[1]}`),
  };
}

export const FINE = { Available: 'True', Progressing: 'False', Degraded: 'False', age: '3d', message: '' };

/** `oc get co` of a healthy cluster, but for `changes`. */
export const table = (changes = {}, version = '4.15.3') =>
  operatorTable({
    operators: [...new Set([...NAMES, ...Object.keys(changes)])]
      .sort()
      .map((name) => ({ ...FINE, name, version, ...changes[name] })),
  });

/** `oc get clusterversion`. */
export const row = (cells) => `NAME VERSION AVAILABLE PROGRESSING SINCE STATUS\nversion ${cells}\n`;
