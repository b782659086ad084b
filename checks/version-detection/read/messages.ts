import { firstPassing, groupBy } from '../../core/collections.ts';
import type { Problem } from '../../core/convention.ts';
import { type Claim, judged } from '../../core/coverage.ts';
import type { Span } from '../../core/source.ts';
import { code, count } from '../../core/wording.ts';
import { type Explained, readSentences, type Sentence } from '../../platform/messages/sentences.ts';
import type { Analysis, Bundle, DecodedRule, Meaning } from '../analysis.ts';
import { CATALOG, CLUSTER_UPDATE, INSTALL, VERSION_CHECK } from '../messages.ts';
import { describeMet, explainRequirement, isMet, type Requirement, readRequirements } from './requirement-status.ts';

// Finding the field that a message is about searches the bundles, so it is done for a paste and not for a catalog.
const MOST_SEARCHES = 1000;
const MOST_FIELDS = 6;
const STATUS_FIELD = /^[ >-]*(?:phase|reason|requirement ?status|group|version|kind|name|status):/i;

/** A log repeats its messages, and a summary adds nothing to the details below it. */
function worthReporting(sentences: Explained<Meaning>[]): Explained<Meaning>[] {
  const detailed = sentences.filter(({ meaning }) => !meaning.isSummary);
  const telling = detailed.length > 0 ? detailed : sentences;
  return [...groupBy(telling, ({ meaning }) => meaning.message).values()].flatMap((same) => same.slice(0, 1));
}

/** The lines of a sentence, and the fields of a status around them. */
function wholeMessage({ source, start, end }: Span): Span {
  const isField = (offset: number): boolean => STATUS_FIELD.test(source.text.slice(offset, offset + 80));
  let [from, to] = [source.lineStart(start), source.lineEnd(end)];
  for (let more = 0; more < MOST_FIELDS; more++) {
    if (from > source.contentStart && isField(source.lineStart(from - 1))) from = source.lineStart(from - 1);
    const next = to + (source.text[to] === '\r' ? 2 : 1);
    if (isField(next)) to = source.lineEnd(next);
  }
  return source.span(from, to);
}

/** A `requirementStatus` entry says more than its message, unless a table knows the field that the message is about. */
function withRequirements(sentences: Explained<Meaning>[], requirements: Requirement[]): Explained<Meaning>[] {
  const entryOf = ({ at }: Explained<Meaning>): Requirement | undefined => {
    const entry = requirements[firstPassing(requirements, ({ span }) => span.end > at.start)];
    return entry && entry.span.start <= at.start ? entry : undefined;
  };
  const kept = sentences.filter((sentence) => entryOf(sentence)?.kind !== 'CustomResourceDefinition');
  const explained = new Set(kept.map(entryOf));
  const unmet = requirements.filter((entry) => !isMet(entry) && entry.kind !== 'PolicyRule' && !explained.has(entry));
  const all = [...kept, ...unmet.map((entry) => ({ at: entry.at, meaning: explainRequirement(entry) }))];
  const first = all.find(({ meaning }) => !meaning.isSummary);
  const met = describeMet(requirements);
  return all.map((each) =>
    each === first ? { ...each, meaning: { ...each.meaning, message: each.meaning.message + met } } : each,
  );
}

export function decodeMessages(texts: Span[], bundles: Bundle[]): Pick<Analysis, 'decoded' | 'claims'> {
  const inputs = [...groupBy(texts, ({ source }) => source).values()].map((spans) => ({
    spans,
    requirements: spans.flatMap(readRequirements).sort((a, b) => a.span.start - b.span.start),
  }));
  const groups = inputs.flatMap(({ spans, requirements }) => {
    const read = (table: Sentence<Meaning>[]): Explained<Meaning>[] =>
      spans.flatMap((span) => readSentences(span, table));
    return [withRequirements(read(INSTALL), requirements), read(CATALOG), read(CLUSTER_UPDATE), read(VERSION_CHECK)];
  });
  const reported = new Set(groups.flatMap(worthReporting));
  const searched = reported.size * bundles.length <= MOST_SEARCHES ? bundles : [];
  const problems: { rule: DecodedRule; problem: Problem }[] = [];
  const claims = groups.flat().map((sentence): Claim => {
    const { at, meaning } = sentence;
    const { rule, message, remedy } = meaning;
    const [target] = reported.has(sentence) ? searched.flatMap((bundle) => meaning.locate?.(bundle) ?? []) : [];
    if (reported.has(sentence) && !target?.isReported)
      problems.push({ rule, problem: { at, ...target?.site, message, remedy } });
    const { source, start } = target?.site.at ?? at;
    const about = target ? `, about line ${source.position(start).line} of ${code(source.name)}` : '';
    return judged(wholeMessage(at), 'message', `a message about versions or requirements${about}`);
  });
  for (const { requirements } of inputs) {
    const [first, last] = [requirements[0], requirements.at(-1)];
    const unmet = requirements.filter((entry) => !isMet(entry) && entry.kind !== 'PolicyRule').length;
    const text = `a \`requirementStatus\` with ${unmet === 0 ? 'every entry met' : count(unmet, 'unmet entry', 'unmet entries')}`;
    if (first && last)
      claims.push(judged(wholeMessage({ ...first.span, end: last.span.end }), 'requirement-status', text));
  }
  const byRule = groupBy(problems, ({ rule }) => rule);
  return { decoded: (rule) => byRule.get(rule)?.map(({ problem }) => problem) ?? [], claims };
}
