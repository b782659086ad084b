// Reads a ClusterServiceVersion's `status.requirementStatus`, as YAML, JSON or `oc describe` prints it.
import { type Span, textOf } from '../../core/source.ts';
import { code, count, list } from '../../core/wording.ts';
import type { Meaning } from '../analysis.ts';

export interface Requirement {
  /** From its first field to its last. */
  span: Span;
  /** Its status. */
  at: Span;
  kind: string;
  name: string;
  status: string;
  message: string;
}

const FIELD =
  /(?:^([ \t>]{0,40}- )|^[ \t>]{0,40}|(\{)[ \t]?|,[ \t]?(?="))"?(dependents|requirement ?status|group|kind|message|name|status|uuid|version)"?:[ \t]{0,40}("(?:[^"\\\n]|\\.){0,4000}"|[^[\r\n].{0,4000}|)/gim;
const MET = ['Present', 'DeploymentFound', 'Satisfied'];
const UNMET = ['NotPresent', 'PresentNotSatisfied', 'PresentNotAvailable', 'DeploymentNotFound', 'NotSatisfied'];

export const isMet = ({ status }: Requirement): boolean => MET.includes(status);

/** A new entry starts at a list item, or where a field comes for the second time. */
export function readRequirements(text: Span): Requirement[] {
  const written = textOf(text);
  if (!/status"?:[ \t]*["']?(?:Present|NotPresent|Deployment(?:Not)?Found)/i.test(written)) return [];
  const entries: Map<string, Span>[] = [];
  for (const { 0: whole, 1: item, 2: brace, 3: name = '', 4: value = '', index } of written.matchAll(FIELD)) {
    const key = name.toLowerCase();
    const opensList = key === 'dependents' || key.startsWith('requirement');
    if (item || brace || opensList || (entries.at(-1)?.has(key) ?? true)) entries.push(new Map());
    const end = text.start + index + whole.length;
    if (!opensList) entries.at(-1)?.set(key, text.source.span(end - value.length, end));
  }
  return entries.flatMap((fields) => {
    const [kind = '', name = '', status = '', message = ''] = ['kind', 'name', 'status', 'message'].map((key) => {
      const field = fields.get(key);
      return (
        field &&
        textOf(field)
          .trim()
          .replace(/^(["'])(.*)\1$/, '$2')
          .replaceAll('\\"', '"')
      );
    });
    const at = fields.get('status');
    if (!at || kind === '' || ![...MET, ...UNMET].includes(status)) return [];
    const spans = [...fields.values()];
    const span = text.source.span(text.source.lineStart(spans[0]?.start ?? at.start), spans.at(-1)?.end ?? at.end);
    return [{ span, at, kind, name, status, message }];
  });
}

const SEE_INSTALL_PLAN = 'Read the conditions of its InstallPlan, with `oc get installplan -n NAMESPACE -o yaml`.';

/** OLM's messages, from `requirements.go`. The first row that matches an entry's kind and message explains it. */
const EXPLANATIONS: [kind: string, message: RegExp, what: string, remedy: string][] = [
  [
    'ServiceAccount',
    /does not exist/,
    'does not exist',
    `OLM creates it as one of the last steps of the install, so an earlier step may have failed. ${SEE_INSTALL_PLAN}`,
  ],
  [
    'ServiceAccount',
    /owned by another/,
    'belongs to another ClusterServiceVersion',
    `During an upgrade, that means that the install stopped early. ${SEE_INSTALL_PLAN}`,
  ],
  [
    'ServiceAccount',
    /Policy rule/,
    'lacks a permission that the operator asks for',
    `The rules marked \`NotSatisfied\` under \`dependents\` are the missing ones. OLM creates their roles and bindings. ${SEE_INSTALL_PLAN}`,
  ],
  [
    'CustomResourceDefinition',
    /not present/,
    'is not on the cluster',
    `If the bundle does not ship it, install the operator that provides it. If it does: ${SEE_INSTALL_PLAN}`,
  ],
  [
    'CustomResourceDefinition',
    /not served/,
    'does not serve the version that the operator names',
    'Compare its `spec.versions` with `spec.customresourcedefinitions` of the ClusterServiceVersion.',
  ],
  [
    'CustomResourceDefinition',
    /alongside/,
    'was last installed for another ClusterServiceVersion',
    `The update of the CRD has not happened. ${SEE_INSTALL_PLAN}`,
  ],
  [
    'CustomResourceDefinition',
    /Established/,
    'is there, and the API server does not serve it',
    'Read its conditions with `oc describe crd`. Its names may clash with those of another CRD.',
  ],
  [
    'APIService',
    /^/,
    'is missing or not available',
    'Look for it in `oc get apiservices`. One that the operator owns needs a Deployment of the name that `deploymentName` gives.',
  ],
];

export function explainRequirement({ kind, name, status, message }: Requirement): Meaning {
  const [, , what, remedy] = EXPLANATIONS.find((row) => row[0] === kind && row[1].test(message)) ?? [];
  const state = what ?? `is ${code(status)}${message && `, with the message ${code(message)}`}`;
  return {
    rule: 'requirement-unmet',
    message: `The operator stays Pending, because the ${code(kind)} ${name && `${code(name)} `}${state}.`,
    remedy: remedy ?? `Look at that object on the cluster. ${SEE_INSTALL_PLAN}`,
  };
}

/** A sentence on the entries that are met, or nothing if there are none. */
export function describeMet(requirements: Requirement[]): string {
  const met = requirements.filter((each) => isMet(each) && each.kind !== 'PolicyRule');
  const others = met.filter(({ kind }) => kind !== 'ClusterServiceVersion').map(({ kind, name }) => code(name || kind));
  const sentences = [
    met.length > others.length && '`minKubeVersion` is met: "less than server version" is how OLM says so.',
    others.length > 0 &&
      `${count(others.length, 'other entry is met and blocks', 'other entries are met and block')} nothing: ${list(others, 'and', 3)}.`,
  ];
  return sentences
    .filter(Boolean)
    .map((sentence) => ` ${sentence}`)
    .join('');
}
