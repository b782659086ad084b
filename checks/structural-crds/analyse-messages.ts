// Reads pasted messages, and sets each against the object that it is about.

import { groupBy, memoised } from '../core/collections.ts';
import { type Claim, judged } from '../core/coverage.ts';
import { formatPath } from '../core/json.ts';
import type { Span } from '../core/source.ts';
import { causesIn } from '../platform/messages/causes.ts';
import { says } from '../platform/messages/pattern.ts';
import { readSentences } from '../platform/messages/sentences.ts';
import { unknownFieldsIn } from '../platform/messages/unknown-fields.ts';
import type { Fault, InputCrd, Pasted } from './analysis.ts';
import { meaningOfCause, SENTENCES } from './messages.ts';
import type { JudgedResource } from './model/admission/analysis.ts';
import { type Cause, invalid, spell } from './model/crd/cause.ts';
import type { Quote } from './read/meaning.ts';
import { crdCause, isOfCrd, resourceCauses, unknownCrdKey, unknownResourceField } from './read/refusals.ts';
import { versionless, writtenPath } from './read/server-paths.ts';

/** A message that names no object is compared with this many at most, to keep the cost linear. */
const MOST_CANDIDATES = 50;
const OVER_OWN_LIMIT = /estimated (?:rule|messageExpression) cost exceeds/;
const OVER_TOTAL = /estimated rule cost total/;

function quotesOf(text: Span): Quote[] {
  const all = causesIn(text);
  // A rule that is over its own limit is the fault. The causes about the total only follow from it.
  const namesRule = all.some(({ said }) => says(said, OVER_OWN_LIMIT));
  const causes = all.filter(({ said }) => !(namesRule && says(said, OVER_TOTAL)));
  const ofCrds = causes.filter(isOfCrd).flatMap((cause) => {
    const meaning = meaningOfCause(cause.field, cause.said);
    return meaning ? crdCause(cause, meaning) : [];
  });
  return [
    ...ofCrds,
    ...resourceCauses(causes.filter((cause) => !isOfCrd(cause))),
    ...unknownFieldsIn(text).flatMap((field) => (isOfCrd(field) ? unknownCrdKey(field) : unknownResourceField(field))),
    ...readSentences(text, SENTENCES).map(({ at, meaning }) => ({ ...meaning, at })),
  ].sort((a, b) => a.at.start - b.at.start);
}

/** The texts that hold a message that this convention knows. */
export function quotesIn(texts: Span[]): Map<Span, Quote[]> {
  return new Map(texts.map((text) => [text, quotesOf(text)] as const).filter(([, quotes]) => quotes.length > 0));
}

/** From the heading of the first cause to the end of the last, with those that only follow from another. */
function claim(text: Span, first: Quote, last: Quote): Claim {
  const { source, start, end } = text;
  const causes = causesIn(text);
  const from = (causes.find(({ at }) => at.end > first.at.start && at.start <= first.at.start)?.within ?? first.at)
    .start;
  const to = Math.max(last.at.end, causes.findLast(({ said }) => says(said, OVER_TOTAL))?.at.end ?? 0);
  const isExplain = first.rule === 'explain-empty' && !first.serverPath;
  const what = isExplain
    ? 'empty `oc explain` output'
    : `the API server's answer to a ${first.ofResource ? 'custom resource' : 'CRD'}`;
  return judged(
    source.span(Math.max(start, source.lineStart(from)), Math.min(end, source.lineEnd(to))),
    'message',
    what,
  );
}

function finder<Item>(items: Item[], namesOf: (item: Item) => string[]): (subject: string | undefined) => Item[] {
  const named = items.flatMap((item) => [undefined, ...namesOf(item)].map((name) => ({ name, item })));
  const byName = groupBy(named, ({ name }) => name);
  return (subject) => (byName.get(subject) ?? []).slice(0, MOST_CANDIDATES).map(({ item }) => item);
}

/** How the model shows the faults that no cause of a create names. */
const SHOWN_BY: Record<string, (crd: InputCrd) => unknown> = {
  'stored-version-removed': ({ update }) => update?.answer.dropped.length,
  'immutable-field': ({ update }) => update?.answer.immutable.length,
  'placeholder-ca-bundle': ({ update }) => update?.answer.badCaBundle,
  'too-large-to-apply': ({ appliedBytes }) => appliedBytes,
  'inherited-preserve': ({ inherited }) => inherited,
  'explain-empty': ({ publication }) => publication?.served.some(({ hindrances }) => hindrances.length > 0),
  v1beta1: ({ definition }) => definition.api === 'v1beta1',
  undecodable: ({ undecodable }) => undecodable.length > 0,
};

function faultyFields({ undecodable, creation, droppedKeys }: InputCrd): Set<string> {
  const ofCauses = [undecodable, creation.causes, creation.unreported].flat().map(({ field }) => field);
  return new Set([...ofCauses, ...droppedKeys.map(({ path }) => spell(path).slice(1))].map(versionless));
}

function causesOfOtherReleases({ releases }: InputCrd): Map<string, Cause[]> {
  const causes = releases.answers.flatMap((answer) => answer.causes);
  return groupBy(causes, ({ field, reason }) => `${versionless(field)} ${reason}`);
}

function faultAt({ at, rule, message, remedy, serverPath, severity }: Quote, generated = false): Fault {
  return { rule, remedy, generated, problem: { at, message, serverPath, severity } };
}

function blamedOn({ manifest, definition, generated, quoted }: InputCrd, quote: Quote): Fault {
  const fault = faultAt(quote, generated);
  const path = writtenPath(quote.serverPath ?? '', definition.api);
  const place = { at: manifest.keySpan(path), object: manifest.ref, path: formatPath(path) };
  const cause = invalid({ field: quote.serverPath ?? '', path }, 'quoted');
  quoted.push(cause);
  return { ...fault, cause, manifest, problem: { ...fault.problem, ...place } };
}

function aboutAnotherText(fault: Fault): Fault {
  const message = `${fault.problem.message} The CRD beside the message does not have this fault, so the cluster saw another text.`;
  return { ...fault, problem: { ...fault.problem, severity: 'note', message } };
}

/** What the objects beside a message already show is not said twice. */
export function analyseMessages(texts: Map<Span, Quote[]>, crds: InputCrd[], resources: JudgedResource[]): Pasted {
  const pasted: Pasted = { faults: [], recognised: [], refused: new Map(), confirmed: new Set() };
  const crdsAbout = finder(crds, ({ manifest, definition: { names, group } }) => [
    manifest.ref.name,
    `${names.kind}.${group}`,
  ]);
  const resourcesAbout = finder(resources, ({ manifest }) => [manifest.ref.name]);
  const [fieldsOf, otherCausesOf] = [memoised(faultyFields), memoised(causesOfOtherReleases)];

  function faultOfCrd(quote: Quote): Fault | undefined {
    const { rule, subject, serverPath = '', beyondCreate, isWarning } = quote;
    const candidates = crdsAbout(subject);
    const field = versionless(serverPath);
    const ofOtherReleases = (crd: InputCrd): Cause[] => otherCausesOf(crd).get(`${field} ${quote.reason}`) ?? [];
    const showing = candidates.filter(
      (crd) => (field && fieldsOf(crd).has(field)) || SHOWN_BY[rule]?.(crd) || ofOtherReleases(crd).length > 0,
    );
    for (const crd of showing) {
      if (!isWarning && rule !== 'explain-empty') pasted.refused.set(crd.manifest, 'this text');
      for (const cause of ofOtherReleases(crd)) pasted.confirmed.add(cause);
    }
    const [shown] = showing;
    // Without the message, an unknown key is only a warning.
    const isNowError = rule === 'unknown-keyword' && !isWarning && shown?.undecodable.length === 0;
    if (isNowError) return blamedOn(shown, { ...quote, rule: 'unknown-field-refused' });
    if (shown) return undefined;
    const named = subject !== undefined || candidates.length === 1 ? candidates : [];
    for (const { manifest } of named) {
      if (beyondCreate || !pasted.refused.has(manifest))
        pasted.refused.set(manifest, beyondCreate ? 'this text' : 'another text');
    }
    const [crd] = named;
    if (!crd) return faultAt(quote);
    return beyondCreate ? blamedOn(crd, quote) : aboutAnotherText(faultAt(quote, crd.generated));
  }

  function faultOfResource(quote: Quote): Fault | undefined {
    const candidates = resourcesAbout(quote.subject);
    const showing = candidates.filter(
      ({ failures, pruned }) =>
        failures.some(({ field }) => field === quote.serverPath) ||
        pruned.some(({ path }) => formatPath(path) === quote.serverPath),
    );
    if (showing.length > 0) return undefined;
    if (quote.subject !== undefined || candidates.length === 1) {
      for (const { manifest } of candidates) pasted.refused.set(manifest, 'another text');
    }
    return faultAt(quote);
  }

  const seen = new Set<string>();
  for (const [text, quotes] of texts) {
    const [first, last] = [quotes[0], quotes.at(-1)];
    if (first && last) pasted.recognised.push(claim(text, first, last));
    for (const quote of quotes) {
      // A controller logs the same refusal at every retry.
      if (seen.size === seen.add(`${quote.serverPath} ${quote.message}`).size) continue;
      const fault = quote.ofResource ? faultOfResource(quote) : faultOfCrd(quote);
      if (fault) pasted.faults.push(fault);
    }
  }
  return pasted;
}
