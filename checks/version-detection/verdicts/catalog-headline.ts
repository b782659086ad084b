import { code, count, list } from '../../core/wording.ts';
import type { JudgedCatalog, Misplaced } from '../analysis.ts';
import { describeLoss } from '../findings/catalog-losses.ts';
import { describeRefusal } from '../findings/catalog-refusals.ts';
import type { CatalogChannel, CatalogVerdict } from '../verdict.ts';

type Answer = Pick<CatalogVerdict, 'package' | 'release' | 'form' | 'accepted' | 'channels'>;
type Summary = Pick<CatalogVerdict, 'tone' | 'headline' | 'evidence'>;

const MOST_LINES = 4;

export const UNEXPANDED: Record<NonNullable<JudgedCatalog['unexpanded']>, string> = {
  'unknown-version':
    'An image of this semver template has no version in its tag. Add the rendered catalog, which names it.',
  'too-many-edges': 'This semver template makes more than 200,000 edges. Check the rendered catalog instead.',
};

function describeChannel({ name, head, steps }: CatalogChannel): string[] {
  return head
    ? [
        `In ${code(name)}, a new install gets ${code(head)}${steps.length > 0 ? `, and ${count(steps.length, 'older version is', 'older versions are')} offered an upgrade` : ''}.`,
      ]
    : [];
}

/** What goes wrong on clusters, worst first, with the words for the headline. */
function troubles(
  { channels }: Answer,
  { losses, channels: judged }: JudgedCatalog,
  misplaced: Misplaced[],
): [Summary['tone'], string, string[]][] {
  const failing = new Map(
    channels.flatMap(({ steps }) => steps.flatMap((step) => (step.failure ? [[`${step.from} ${step.to}`, step]] : []))),
  );
  const stranded = channels.filter((channel) => channel.stranded.length > 0);
  const heads = new Set(channels.map(({ head }) => head));
  const uninstallable = misplaced.filter(({ type }) => type === 'uninstallable');
  const brokenHeads = uninstallable.filter(({ entry }) => heads.has(entry.name));
  const lines = (some: Misplaced[]): string[] => some.map(({ entry, reason }) => `${code(entry.name)}: ${reason}`);
  const isAnnounced =
    judged.every((channel) => channel.stranded.length === 0) &&
    losses.every(({ type, wasDeprecated }) => type !== 'versions' || wasDeprecated);
  const removed = losses.filter(({ type }) => type === 'channel');
  const strandedCount = new Set(stranded.flatMap((channel) => channel.stranded)).size;
  return [
    ['bad', 'a new install gets a version that cannot run there', lines(brokenHeads)],
    [
      'bad',
      `${count(failing.size, 'upgrade step fails', 'upgrade steps fail')}`,
      Array.from(failing.values(), ({ from, to, failure }) => `${code(from)} to ${code(to)}: ${failure}`),
    ],
    [
      isAnnounced ? 'caution' : 'bad',
      `${count(strandedCount, 'version is', 'versions are')} stranded`,
      stranded.map(
        (each) => `In ${code(each.name)}, no upgrade leads from ${list(each.stranded.map(code), 'or', 3)} to the head.`,
      ),
    ],
    [
      removed.every(({ wasDeprecated }) => wasDeprecated) ? 'caution' : 'bad',
      `${count(removed.length, 'channel is', 'channels are')} gone`,
      removed.map((loss) => describeLoss(loss).message),
    ],
    ['caution', 'it lists a version that cannot run there', lines(uninstallable.filter(({ isOffered }) => !isOffered))],
    [
      'caution',
      "a new install blocks the cluster's next minor update",
      lines(misplaced.filter(({ type }) => type === 'beyond-max')),
    ],
  ];
}

export function summariseCatalog(answer: Answer, catalog: JudgedCatalog, misplaced: Misplaced[]): Summary {
  const { release, form, accepted, channels } = answer;
  const name = `the ${form === 'catalog' ? 'catalog' : 'catalog template'}${answer.package && ` of ${code(answer.package)}`}${release ? ` for OpenShift ${release}` : ''}`;
  if (accepted === false) {
    const evidence = catalog.refusals.slice(0, MOST_LINES).map((refusal) => describeRefusal(refusal).message);
    return { tone: 'bad', headline: `opm refuses ${name}, so it cannot be published.`, evidence };
  }
  if (catalog.unexpanded)
    return {
      tone: 'unknown',
      headline: `Cannot tell what ${name} offers.`,
      evidence: [UNEXPANDED[catalog.unexpanded]],
    };
  const found = troubles(answer, catalog, misplaced).filter(([, , lines]) => lines.length > 0);
  if (found.length > 0) {
    return {
      tone: found.some(([tone]) => tone === 'bad') ? 'bad' : 'caution',
      headline: `In ${name}, ${found.map(([, words]) => words).join(', and ')}.`,
      evidence: found.flatMap(([, , lines]) => lines.slice(0, MOST_LINES)),
    };
  }
  const isDefault = (channel: CatalogChannel): number => Number(channel.name === catalog.defaultChannel);
  const evidence = channels
    .toSorted((a, b) => isDefault(b) - isDefault(a))
    .slice(0, MOST_LINES)
    .flatMap(describeChannel);
  const lacks = catalog.isWhole ? '`olm.bundle` documents' : '`olm.package`';
  if (channels.length === 0)
    return {
      tone: 'unknown',
      headline: `Cannot tell what ${name} offers without its \`olm.channel\` documents.`,
      evidence,
    };
  const connected = `In ${name}, every version is offered a way to the head of its channel.`;
  if (accepted === null)
    return {
      tone: 'unknown',
      headline: `${connected} Without its ${lacks}, cannot tell whether opm accepts it.`,
      evidence,
    };
  const hasFaultyLimit = catalog.limits.some(
    ({ minKube, max }) =>
      minKube?.state === 'invalid' ||
      minKube?.state === 'unreachable' ||
      max.v0.state === 'invalid' ||
      max.entries.some((entry) => entry.shortenedFrom),
  );
  return hasFaultyLimit
    ? { tone: 'bad', headline: `${connected} But a bundle in it has a faulty version limit.`, evidence }
    : { tone: 'good', headline: connected, evidence };
}
