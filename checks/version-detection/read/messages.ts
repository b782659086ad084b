import { groupBy } from '../../core/collections.ts';
import type { Problem } from '../../core/convention.ts';
import { type Claim, judged } from '../../core/coverage.ts';
import type { Span } from '../../core/source.ts';
import { code } from '../../core/wording.ts';
import { type Explained, readSentences, type Sentence } from '../../platform/messages/sentences.ts';
import type { Analysis, Bundle, DecodedRule, Meaning } from '../analysis.ts';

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

export function decodeMessages(
  texts: Span[],
  tables: Sentence<Meaning>[][],
  bundles: Bundle[],
): Pick<Analysis, 'decoded' | 'claims'> {
  const groups = [...groupBy(texts, ({ source }) => source).values()].flatMap((spans) =>
    tables.map((table) => spans.flatMap((span) => readSentences(span, table))),
  );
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
  const byRule = groupBy(problems, ({ rule }) => rule);
  return { decoded: (rule) => byRule.get(rule)?.map(({ problem }) => problem) ?? [], claims };
}
