import { code, count, list } from '../../core/wording.ts';
import type { JudgedCatalog, ListedLimits, Misplaced } from '../analysis.ts';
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

/** One kind of thing that goes wrong on clusters. It holds if it has any `lines`. */
interface Trouble {
  tone: 'bad' | 'caution';
  /** For the headline. */
  words: string;
  lines: string[];
}

function describeChannel({ name, head, steps }: CatalogChannel): string[] {
  const upgrades =
    steps.length > 0 ? `, and ${count(steps.length, 'older version is', 'older versions are')} offered an upgrade` : '';
  return head ? [`In ${code(name)}, a new install gets ${code(head)}${upgrades}.`] : [];
}

function failingSteps(channels: CatalogChannel[]): Trouble {
  const failing = channels.flatMap(({ steps }) => steps.filter(({ failure }) => failure));
  const lines = [...new Set(failing.map(({ from, to, failure }) => `${code(from)} to ${code(to)}: ${failure}`))];
  return { tone: 'bad', words: count(lines.length, 'upgrade step fails', 'upgrade steps fail'), lines };
}

function strandedVersions(channels: CatalogChannel[], catalog: JudgedCatalog): Trouble {
  const affected = channels.filter(({ stranded }) => stranded.length > 0);
  const versions = new Set(affected.flatMap(({ stranded }) => stranded));
  const wasAnnounced =
    catalog.channels.every(({ stranded }) => stranded.length === 0) &&
    catalog.losses.every(({ type, wasDeprecated }) => type !== 'versions' || wasDeprecated);
  return {
    tone: wasAnnounced ? 'caution' : 'bad',
    words: `${count(versions.size, 'version is', 'versions are')} stranded`,
    lines: affected.map(
      ({ name, stranded }) =>
        `In ${code(name)}, no upgrade leads from ${list(stranded.map(code), 'or', 3)} to the head.`,
    ),
  };
}

function removals({ losses }: JudgedCatalog, type: 'channel' | 'package'): Trouble {
  const removed = losses.filter((loss) => loss.type === type);
  return {
    tone: removed.every(({ wasDeprecated }) => wasDeprecated) ? 'caution' : 'bad',
    words: `${count(removed.length, `${type} is`, `${type}s are`)} gone`,
    lines: removed.map((loss) => describeLoss(loss).message),
  };
}

/** Worst first. An offered version that cannot run is a head, or else the end of a failing step. */
function troubles(channels: CatalogChannel[], catalog: JudgedCatalog, misplaced: Misplaced[]): Trouble[] {
  const heads = new Set(channels.map(({ head }) => head));
  const linesOn = (type: Misplaced['type'], isWanted: (each: Misplaced) => boolean): string[] =>
    misplaced
      .filter((each) => each.type === type && isWanted(each))
      .map(({ entry, reason }) => `${code(entry.name)}: ${reason}`);
  const isHead = ({ entry }: Misplaced): boolean => heads.has(entry.name);
  const all: Trouble[] = [
    {
      tone: 'bad',
      words: 'a new install gets a version that cannot run there',
      lines: linesOn('uninstallable', isHead),
    },
    failingSteps(channels),
    strandedVersions(channels, catalog),
    removals(catalog, 'channel'),
    removals(catalog, 'package'),
    {
      tone: 'caution',
      words: 'an old version cannot run there',
      lines: linesOn('uninstallable', ({ isOffered }) => !isOffered),
    },
    {
      tone: 'caution',
      words: "a new install blocks the cluster's next minor update",
      lines: linesOn('beyond-max', isHead),
    },
  ];
  return all.filter(({ lines }) => lines.length > 0);
}

function hasFaultyLimit({ minKube, max }: ListedLimits): boolean {
  const isMaxFaulty = max.v0.state === 'invalid' || max.entries.some(({ shortenedFrom }) => shortenedFrom);
  return isMaxFaulty || minKube?.state === 'invalid' || minKube?.state === 'unreachable';
}

function nameOf({ form, package: name, release }: Answer): string {
  const words = [
    form === 'catalog' ? 'the catalog' : 'the catalog template',
    name && `of ${code(name)}`,
    release && `for OpenShift ${release}`,
  ];
  return words.filter(Boolean).join(' ');
}

export function summariseCatalog(answer: Answer, catalog: JudgedCatalog, misplaced: Misplaced[]): Summary {
  const { accepted, channels } = answer;
  const name = nameOf(answer);
  if (accepted === false) {
    const evidence = catalog.refusals.slice(0, MOST_LINES).map((refusal) => describeRefusal(refusal).message);
    return { tone: 'bad', headline: `opm refuses ${name}, so it cannot be published.`, evidence };
  }
  const found = troubles(channels, catalog, misplaced);
  if (found.length > 0) {
    return {
      tone: found.some(({ tone }) => tone === 'bad') ? 'bad' : 'caution',
      headline: `In ${name}, ${found.map(({ words }) => words).join(', and ')}.`,
      evidence: found.flatMap(({ lines }) => lines.slice(0, MOST_LINES)),
    };
  }
  const isDefault = (channel: CatalogChannel): number => Number(channel.name === catalog.defaultChannel);
  const evidence = channels
    .toSorted((a, b) => isDefault(b) - isDefault(a))
    .slice(0, MOST_LINES)
    .flatMap(describeChannel);
  const faulty = catalog.limits.find(hasFaultyLimit);
  if (faulty)
    return { tone: 'bad', headline: `In ${name}, ${code(faulty.name)} has a faulty version limit.`, evidence };
  if (channels.length === 0) {
    const why = catalog.unexpanded ? UNEXPANDED[catalog.unexpanded] : 'Add its `olm.channel` documents.';
    return { tone: 'unknown', headline: `Cannot tell what ${name} offers.`, evidence: [why] };
  }
  const connected = `In ${name}, every version is offered a way to the head of its channel.`;
  const lacks = catalog.isWhole ? '`olm.bundle` documents' : '`olm.package`';
  return accepted
    ? { tone: 'good', headline: connected, evidence }
    : { tone: 'unknown', headline: `${connected} Without its ${lacks}, cannot tell whether opm accepts it.`, evidence };
}
