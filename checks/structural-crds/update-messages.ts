// What the API server and OLM say when the update of a CRD fails.
import { code } from '../core/wording.ts';
import { says } from '../platform/messages/pattern.ts';
import type { Match, Sentence } from '../platform/messages/sentences.ts';
import type { CauseRow, Meaning } from './read/meaning.ts';

const STORED = 'The update drops a version in which the cluster may still have stored objects.';

export const UPDATE_CAUSES: CauseRow[] = [
  [/^status\.storedVersions\[/, { rule: 'stored-version-removed', beyondCreate: true, explanation: STORED }],
  [/^spec\.(?:scope|names|group)/, { rule: 'immutable-field', beyondCreate: true }, /field is immutable/],
  [/\.caBundle$/, { rule: 'placeholder-ca-bundle', beyondCreate: true }],
];

function aboutUpdate(rule: Meaning['rule'], subject: string | undefined, message: string): Meaning {
  return { rule, subject, message, serverPath: 'spec.versions', beyondCreate: true };
}

/** The CRD that the words before a sentence name last. */
function crdBefore({ before }: Match): string | undefined {
  return [...before.matchAll(/(?:CRD:?|schema\s?for)\s?"([a-z\d.-]{1,253})"/g)].at(-1)?.[1];
}

function ofCrd(name: string | undefined): string {
  return name ? code(name) : 'a CRD';
}

function refusedByOlmV1(match: Match, reason: string, rule = 'olmv1-refuses-update'): Meaning {
  const name = crdBefore(match);
  const message = `OLM v1 refuses the update of ${ofCrd(name)}: ${reason}. It compares only the two CRDs, and reads no object.`;
  return aboutUpdate(rule, name, message);
}

function tooRestrictive(match: Match): Meaning {
  const [kind = '', object = '', field] = match.groups;
  const name = crdBefore(match);
  const fault = `the existing ${code(kind)} ${code(object)} does not meet the new schema${field ? ` at ${code(field)}` : ''}`;
  const wentOn = says(match.before, /webhook will only start/);
  const message = wentOn
    ? `OLM found that ${fault} of ${ofCrd(name)}. It went on, because the CRD has a conversion webhook.`
    : `OLM stopped the upgrade of ${ofCrd(name)}, because ${fault}. It names only the first such object.`;
  return { ...aboutUpdate('schema-tightened', name, message), ...(wentOn && { severity: 'warning' }) };
}

export const UPDATE_SENTENCES: Sentence<Meaning>[] = [
  {
    pattern:
      /risk of data loss updating "?([a-z\d.-]{1,253})"?: new CRD removes version (\w{1,63}) that is listed as a stored version/,
    explain: ({ groups: [name, version = ''] }) =>
      aboutUpdate(
        'stored-version-removed',
        name,
        `OLM stopped the upgrade, because the new ${ofCrd(name)} drops ${code(version)}. The cluster may still have objects stored in that version.`,
      ),
  },
  {
    pattern:
      /Kind=(\w{1,63}) "([\w./:-]{1,320})": updated validation is too restrictive: \[?\[\](?:\.([\w.[\]/-]{1,400}))?:/,
    explain: tooRestrictive,
  },
  {
    pattern:
      /error validating custom resource against new schema for (\w{1,63}) ([\w./-]{1,320}): \[?\[\](?:\.([\w.[\]/-]{1,400}))?:/,
    explain: tooRestrictive,
  },
  {
    pattern: /stored versions? (?:removed : \[(\w{1,63})|"(\w{1,63})" removed)/,
    explain: (match) =>
      refusedByOlmV1(
        match,
        `it drops the stored version ${code(match.groups.find(Boolean) ?? '')}`,
        'stored-version-removed',
      ),
  },
  {
    pattern: /scope changed (?::|from) "(?:Namespaced|Cluster)"/,
    explain: (match) => refusedByOlmV1(match, 'it changes `spec.scope`', 'immutable-field'),
  },
  {
    pattern: /(?:removed field : \w{1,63}\.|field\/)\^\.([\w.[\]-]{1,400})/,
    explain: (match) => refusedByOlmV1(match, `it removes ${code(match.groups[0] ?? '')}`),
  },
  {
    pattern:
      /: \^\.?([\w.[\]-]{0,400}): (default|enum|(?:max|min)(?:imum|Items|Length|Properties)|required|type|pattern|nullable|oneOf|unhandled): /,
    explain(match) {
      const [field, check] = match.groups;
      const what = check === 'unhandled' ? 'a keyword that it has no check for' : code(check ?? '');
      return refusedByOlmV1(match, `${what} changes on ${field ? code(field) : 'the root'}`);
    },
  },
  {
    pattern: /"ChangeValidator" validation failed: version "\w{1,63}", field "\^\.?([\w.[\]-]{0,400})"/,
    explain: (match) =>
      refusedByOlmV1(match, `the schema of ${match.groups[0] ? code(match.groups[0]) : 'the root'} changes`),
  },
];
