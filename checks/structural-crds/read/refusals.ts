// Words the causes and unknown fields in a pasted refusal.

import { likelyName } from '../../core/likely-name.ts';
import { code, codeUpTo } from '../../core/wording.ts';
import type { QuotedCause } from '../../platform/messages/causes.ts';
import type { NamedObject } from '../../platform/messages/clients.ts';
import { says } from '../../platform/messages/pattern.ts';
import type { UnknownField } from '../../platform/messages/unknown-fields.ts';
import { BUILT_IN_APIS } from '../../platform/releases/apis.ts';
import { firstServerThat, releaseName } from '../../platform/releases/server-profile.ts';
import { newestFeatureIn } from '../model/cel/too-new.ts';
import { isNewerKey, KEYWORDS, NEWER_KEYS } from '../model/decoding/keywords.ts';
import { mayHaveCrd } from './kinds.ts';
import type { CauseMeaning, Quote } from './meaning.ts';
import { describedField } from './server-paths.ts';

const OF_A_CRD = /openAPIV3Schema|^spec\.preserveUnknownFields$|^status\.storedVersions/;
/** The server uses these words only of a CEL rule. Before Kubernetes 1.35 it gives the node's type in place of the value. */
const OF_A_RULE = /^Invalid value: "(?:object|array|string|integer|number|boolean)":|failed rule:|evaluating rule:/;
const OF_A_SCHEMA = / in body (?:should|must|is a) |some validation rules were not checked/;
const NO_FIELD = /^(?:<nil>|\[\])$/;
const SUMS_UP = /some validation rules were not checked|must (?:not )?validate/;
const LONGEST_GIST = 240;
const ADD_BOTH = 'Add the resource and its CRD here to see the line at fault.';

export function isOfCrd({ subject, field }: QuotedCause | UnknownField): boolean {
  return subject?.kind === 'CustomResourceDefinition' || OF_A_CRD.test(field);
}

function crdName(subject: NamedObject | undefined): string | undefined {
  return (subject?.kind === 'CustomResourceDefinition' && subject.name) || undefined;
}

/** The server's own words, less a rejected value that is a whole Go struct. */
function gistOf({ said, detail, value = '' }: QuotedCause): string {
  return said.length > 120 && /[}\]]$/.test(value) ? detail : said;
}

function schemaPlace(field: string): string {
  const described = describedField(field);
  return described ? `the schema of ${code(described)}` : 'the schema root';
}

/** A compile error that only shows the server's age. */
function ofOlderServer({ said }: QuotedCause): CauseMeaning | undefined {
  const newer = newestFeatureIn(said);
  return (
    newer && {
      rule: 'needs-newer-release',
      explanation: `The rule uses ${newer.feature}, which needs ${releaseName(newer.server)} or later. That cluster is older.`,
      remedy: `Update the cluster, or do without ${newer.feature}.`,
      beyondCreate: true,
    }
  );
}

export function crdCause(cause: QuotedCause, usual: CauseMeaning): Quote {
  const { explanation, ...meaning } = (usual.rule === 'invalid-expression' && ofOlderServer(cause)) || usual;
  const { at, field, reason } = cause;
  const subject = crdName(cause.subject);
  const place = field.includes('openAPIV3Schema') ? schemaPlace(field) : code(field);
  const found = `The API server objects to ${place}${subject ? ` in ${code(subject)}` : ''}: ${codeUpTo(LONGEST_GIST, gistOf(cause))}.`;
  const spelling =
    field.startsWith('spec.validation.') && "In a v1 file, `spec.validation` is each version's `schema`.";
  const message = [found, explanation, spelling].filter(Boolean).join(' ');
  return { ...meaning, at, message, subject, serverPath: field, ...(reason !== 'FieldValueNotFound' && { reason }) };
}

export function unknownCrdKey({ at, field, subject: about }: UnknownField): Quote {
  const key = field.slice(field.lastIndexOf('.') + 1);
  const inSchema = field.includes('openAPIV3Schema');
  // Each wording of a refusal names the object's kind, and a warning does not.
  const quote = { at, serverPath: field, subject: crdName(about), isWarning: !about };
  const place = inSchema ? schemaPlace(field.replace(/\.properties\.([^.]+)(?=\.)/g, '.properties[$1]')) : 'the CRD';
  const message = `The API server does not know the key ${code(key)} in ${place}.`;
  if (isNewerKey(key) && (inSchema ? field.includes('.x-kubernetes-') : /^spec\.versions\[\d+\]\.\w+$/.test(field))) {
    const first = releaseName(firstServerThat(NEWER_KEYS[key].kept));
    const remedy = `Update the cluster, or do without ${code(key)}.`;
    return {
      ...quote,
      rule: 'needs-newer-release',
      message: `${message} It needs ${first} or later.`,
      remedy,
      beyondCreate: true,
    };
  }
  const likely = inSchema && likelyName(key, KEYWORDS.v1);
  return { ...quote, rule: 'unknown-keyword', message, remedy: likely ? `Write ${code(likely)}.` : undefined };
}

/** `kubectl` and `oc` leave the group out of their heading, so there the kind has to tell. */
function isCustom({ kind, group }: { kind?: string | undefined; group?: string | undefined } = {}): boolean {
  if (group) return mayHaveCrd(group);
  return Boolean(kind) && !BUILT_IN_APIS.some((api) => api.kind === kind && !mayHaveCrd(api.group));
}

/** What gave a cause. A webhook can answer in the same form as a rule, whose message is its author's. */
function originOf({ field, said, reason }: QuotedCause): 'schema' | 'rule' | 'rule-or-webhook' {
  if (says(said, OF_A_SCHEMA) || /^(?:\.|(?:.*\.)?(?:metadata\.|apiVersion$|kind$))/.test(field)) return 'schema';
  if (says(said, OF_A_RULE)) return 'rule';
  return reason === 'FieldValueInvalid' || reason === 'FieldValueForbidden' ? 'rule-or-webhook' : 'schema';
}

const ORIGINS = {
  schema: 'the schema of its CRD',
  rule: 'a CEL rule in its CRD',
  'rule-or-webhook': 'a CEL rule in its CRD, or else by an admission webhook',
};

/** Other conventions read these. */
function isReadElsewhere({ field, subject }: QuotedCause): boolean {
  return (
    /^metadata\.(?:labels|annotations)/.test(field) ||
    (subject?.kind === 'ClusterVersion' && field.startsWith('status.'))
  );
}

/** The causes of a refusal that shows itself to be about a custom resource. */
export function resourceCauses(causes: QuotedCause[]): Quote[] {
  const isShown = causes.some(({ said }) => says(said, OF_A_RULE) || says(said, OF_A_SCHEMA));
  const own = causes.filter((cause) => (isShown || isCustom(cause.subject)) && !isReadElsewhere(cause));
  // A cause without a field mostly sums up the others. A rule at the schema's root has none either.
  const isSummary = ({ field, said }: QuotedCause): boolean => NO_FIELD.test(field) && says(said, SUMS_UP);
  return own
    .filter((cause) => !isSummary(cause))
    .map((cause) => {
      const { at, field, said, detail, subject } = cause;
      const [origin, name] = [originOf(cause), subject?.name && code(subject.name)];
      const what = NO_FIELD.test(field) ? (name ?? 'a resource') : `${code(field)}${name ? ` of ${name}` : ''}`;
      return {
        at,
        rule: origin === 'schema' ? 'invalid-resource' : 'failed-rule',
        message: `The API server refused ${what}, by ${ORIGINS[origin]}: ${codeUpTo(LONGEST_GIST, (origin !== 'schema' && detail) || said)}.`,
        remedy: `Change the value. ${ADD_BOTH}`,
        ofResource: true,
        subject: subject?.name,
        serverPath: field,
      };
    });
}

export function unknownResourceField({ at, field, subject }: UnknownField): Quote[] {
  const isBuiltIn = Boolean(subject?.kind) && !isCustom(subject);
  if (isBuiltIn || !/^(?:spec|status)\./.test(field)) return [];
  const message = `The API server does not know the field ${code(field)}. It drops it, or under \`kubectl apply\` and server-side apply refuses the request.`;
  const remedy = `Check the field's name and indentation, and that the cluster's CRD is the current one. ${ADD_BOTH}`;
  return [{ at, rule: 'pruned-field', message, remedy, ofResource: true, subject: subject?.name, serverPath: field }];
}
