import type { Model } from '../core/convention.ts';
import { type Claim, judged } from '../core/coverage.ts';
import { code, count } from '../core/wording.ts';
import type { Workspace } from '../core/workspace.ts';
import { isDeletion } from '../platform/annotations.ts';
import { goProgramWith } from '../platform/cluster-operators/go/program.ts';
import { GoValues } from '../platform/cluster-operators/go/values.ts';
import { mayBeOutput } from '../platform/cluster-operators/kinds.ts';
import { inventoryOf } from '../platform/inventory/index.ts';
import { claimEach } from '../platform/messages/claims.ts';
import type { Analysis, Mention, Missing, OperatorManifest } from './analysis.ts';
import { missingAt, notFoundIn } from './messages.ts';
import { claimUses, wrongNamesIn } from './model/go-names.ts';
import { WITHOUT_CLUSTER_OPERATOR } from './model/other-names.ts';
import { usesIn } from './read/go.ts';
import { mentionsIn } from './read/mentions.ts';
import { operatorManifestsIn } from './read/release-folders.ts';
import { rules } from './rule-list.ts';
import type { NameVerdict } from './verdict.ts';
import { manifestVerdict, mentionVerdicts } from './verdicts/name.ts';

function claimNames(mentions: Mention[]): Claim[] {
  const [first] = mentions;
  if (!first) return [];
  const names = new Set(mentions.map(({ word }) => word)).size;
  const text = names === 1 ? `the name ${code(first.word)}` : count(names, 'operator name');
  return claimEach(
    mentions.map(({ at, within }) => within ?? at),
    'operator-name',
    text,
  );
}

/** Each name once for each input, at its first place, with the managers from wherever they are listed. */
function distinct(mentions: Mention[]): Mention[] {
  const first = new Map<string, Mention>();
  for (const mention of mentions) {
    const key = `${mention.at.source.index} ${mention.word}`;
    const earlier = first.get(key) ?? mention;
    first.set(key, mention.managers.length > 0 ? { ...earlier, managers: mention.managers } : earlier);
  }
  return [...first.values()];
}

function claimNotFound({ at, word }: Missing, manifest: OperatorManifest | undefined): Claim {
  const name = manifest?.manifest.valueSpan(['metadata', 'name']);
  const pointer = name
    ? `, which points to line ${name.source.position(name.start).line} of ${code(name.source.name)}`
    : '';
  return judged(at, 'message', `the API server’s answer that there is no ClusterOperator ${code(word)}${pointer}`);
}

async function analyse(workspace: Workspace): Promise<Analysis> {
  const manifests = inventoryOf(workspace).folders.flatMap(operatorManifestsIn);
  const shipped = new Set(manifests.filter(({ manifest }) => !isDeletion(manifest)).map(({ name }) => name));
  const go = await goProgramWith(workspace, 'ClusterOperator');
  const uses = go ? usesIn(new GoValues(go)) : [];
  const wrongNames = wrongNamesIn(uses, shipped);
  const passages = workspace.passages.filter(mayBeOutput);
  const mentioned = passages.map(mentionsIn);
  const notFound = passages.flatMap(notFoundIn);
  const byName = new Map(manifests.map((manifest) => [manifest.name, manifest]));
  // A manifest of that name already gets the same advice.
  const missing = notFound.filter(({ word, blamesAffix }) => !(blamesAffix && byName.has(word)));
  const meant = missing
    .filter(({ matches }) => matches[0]?.match === 'exact')
    .map(({ at, word }) => ({ at, word, isOperatorName: false, managers: [] }));
  const mentions = distinct([...mentioned.flat(), ...meant]);
  const hasNone = ({ word }: Mention): boolean => WITHOUT_CLUSTER_OPERATOR.has(word);
  return {
    manifests,
    folders: [...new Set(manifests.map(({ folder }) => folder))],
    wrongNames,
    mentions: mentions.filter((mention) => !hasNone(mention)),
    missing: [...missing, ...mentions.filter(hasNone).map(({ at, word }) => missingAt(at, word))],
    claims: [
      ...claimUses(uses, wrongNames, shipped),
      ...manifests.flatMap(({ ownDeployments }) =>
        ownDeployments.map(({ span }) => judged(span, 'operator-deployment')),
      ),
      ...mentioned.flatMap(claimNames),
      ...notFound.map((each) => claimNotFound(each, byName.get(each.word))),
    ],
  };
}

export const model: Model<Analysis, NameVerdict> = {
  rules,
  analyse,
  verdicts: ({ manifests, mentions, wrongNames }) => [
    ...manifests.map((each) => manifestVerdict(each, wrongNames)),
    ...mentions.flatMap(mentionVerdicts),
  ],
  claims: ({ claims }) => claims,
  optionsRead: ({ manifests }) => (manifests.length > 0 ? ['name'] : []),
};
