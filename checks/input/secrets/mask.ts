import { firstPassing, once } from '../../core/collections.ts';
import { isObject } from '../../core/json.ts';
import { isUnjudged } from '../../core/overall.ts';
import { withViews } from '../../core/report.ts';
import { inputKey, type Source } from '../../core/source.ts';
import type { Coverage, Edit, Finding, Fix, ReportOf, VerdictBase } from '../../core/types.ts';
import { isGoFile } from '../file-kinds.ts';
import { type Secret, type SecretFinder, secretFinder } from './find.ts';
import { MASK, SecretQuotes, type Setting } from './quotes.ts';

/** Fields of a report's entries that hold our own codes and addresses, or the name that the user gave a file. */
const OWN_FIELDS = new Set(
  'type tone clause rule severity url clauseUrl state code file role line column endLine endColumn alsoAt fixes'.split(
    ' ',
  ),
);
/** On a longer line, such as JSON on one line, a finding points only at what it underlines. */
const LONGEST_LINE = 200;

/** An input's text with a `*` for each character of a secret, so that every position stays. */
export function maskedText(source: Source, secretsOf: SecretFinder = secretFinder([source])): string {
  let [masked, from] = ['', 0];
  for (const { start, end } of secretsOf(source)) {
    masked += source.text.slice(from, start) + '*'.repeat(end - start);
    from = end;
  }
  return masked + source.text.slice(from);
}

/** Returns the same value where nothing changes. A model may share it with other results, so it is never written to. */
function maskedValue(value: unknown, quotes: SecretQuotes, setting: Setting, skipped?: Set<string>): unknown {
  if (typeof value === 'string') return quotes.mask(value, setting);
  if (typeof value === 'number') return quotes.mask(String(value), setting) === String(value) ? value : MASK;
  const { pointedAt } = setting;
  if (Array.isArray(value)) {
    const items = value.map((item, index) =>
      maskedValue(item, quotes, index > 0 ? { pointedAt, after: [value[index - 1]] } : setting),
    );
    return items.every((item, index) => item === value[index]) ? value : items;
  }
  if (!isObject(value)) return value;
  let isChanged = false;
  const entries = Object.entries(value).map(([key, field]) => {
    const after = [key, key !== 'key' && value.key, key === 'value' && value.name];
    const masked = skipped?.has(key) ? field : maskedValue(field, quotes, { pointedAt, after });
    // `password: {word}` parses as a mapping, whose key is the password.
    const name = field === null ? quotes.mask(key, setting) : key;
    isChanged ||= masked !== field || name !== key;
    return [name, masked];
  });
  return isChanged ? Object.fromEntries(entries) : value;
}

/** A field that a verdict works out on first use is masked on first use. */
function maskedVerdict(verdict: VerdictBase, quotes: SecretQuotes): object {
  const fields = Object.entries(Object.getOwnPropertyDescriptors(verdict)).map(([key, field]) => {
    if (OWN_FIELDS.has(key)) return [key, field];
    const masked = (): unknown => maskedValue(Reflect.get(verdict, key), quotes, { after: [key], pointedAt: [] });
    return [key, field.get ? { ...field, get: once(masked) } : { ...field, value: masked() }];
  });
  return Object.defineProperties({}, Object.fromEntries(fields));
}

/** A verdict may draw on any manifest. Of other text, a report quotes only what it has an entry for. */
function quotableIn({ findings, verdicts, coverage }: ReportOf<VerdictBase>, sources: Source[]): Source[] {
  const answered = new Set([...findings, ...verdicts].map(({ file }) => file));
  const explained = new Set(coverage.flatMap((entry) => (entry.reason && isUnjudged(entry) ? entry.file : [])));
  return sources.filter(
    ({ name }) => answered.has(name) || explained.has(name) || (answered.size > 0 && !isGoFile(name)),
  );
}

interface Searched {
  source: Source;
  secrets: Secret[];
}

function secretsBetween({ secrets }: Searched, start: number, end: number): Secret[] {
  return secrets.slice(
    firstPassing(secrets, (secret) => secret.end > start),
    firstPassing(secrets, (secret) => secret.start >= end),
  );
}

function secretsOnLines({ source, secrets }: Searched, first: number, last: number): Secret[] {
  const after = (line: number): number => firstPassing(secrets, ({ start }) => source.position(start).line > line);
  return secrets.slice(after(first - 1), after(last));
}

function textsOf({ source }: Searched, secrets: Secret[]): string[] {
  return secrets.map(({ start, end }) => source.text.slice(start, end));
}

function pointedAt({ line, column, endLine, endColumn }: Finding, file: Searched): string[] {
  const secrets = secretsOnLines(file, line, line);
  const [first] = secrets;
  if (!first) return [];
  const [start, end] = [file.source.lineStart(first.start), file.source.lineEnd(first.start)];
  if (end - start <= LONGEST_LINE) return textsOf(file, secrets);
  return textsOf(file, secretsBetween(file, start + column - 1, endLine === line ? start + endColumn : end));
}

/** The same change, as edits that leave in place the secrets which it would write out again. */
function aroundSecrets(edit: Edit, file: Searched | undefined): Edit[] {
  const edits: Edit[] = [];
  let { start, text } = edit;
  for (const secret of file ? secretsBetween(file, edit.start, edit.end) : []) {
    const [from, to] = [Math.max(start, secret.start), Math.min(edit.end, secret.end)];
    const at = text.indexOf(file?.source.text.slice(from, to) ?? '');
    if (at < 0) continue;
    edits.push({ ...edit, start, end: from, text: text.slice(0, at) });
    [start, text] = [to, text.slice(at + to - from)];
  }
  return edits.length === 0 ? [edit] : [...edits, { ...edit, start, text }];
}

/** The one point that a report passes before anyone sees it: no secret of `sources` is left in what it returns. */
export function maskReport<Report extends ReportOf<VerdictBase>>(report: Report, inputs: Source[]): Report {
  const sources = quotableIn(report, inputs);
  const secretsOf = secretFinder(inputs);
  const quotes = new SecretQuotes(sources, secretsOf);
  if (quotes.isEmpty) return report;
  // A source that was made from an input comes after it, under the same name.
  const byName = new Map(
    sources.toReversed().map((source) => [inputKey(source.name, source.role), { source, secrets: secretsOf(source) }]),
  );

  /** A fix that has to copy a secret to another place is withheld. */
  function maskedFix(fix: Fix, setting: Setting): Fix | [] {
    const title = quotes.mask(fix.title, setting);
    const edits = fix.edits.flatMap((edit) => aroundSecrets(edit, byName.get(inputKey(edit.file))));
    return edits.every(({ text }) => quotes.mask(text, setting) === text) ? { ...fix, title, edits } : [];
  }

  function maskedFinding(finding: Finding): Finding {
    const file = byName.get(inputKey(finding.file, finding.role));
    const setting = { after: [], pointedAt: file ? pointedAt(finding, file) : [] };
    const fixes = finding.fixes.flatMap((fix) => maskedFix(fix, setting));
    return { ...(maskedValue(finding, quotes, setting, OWN_FIELDS) as Finding), fixes };
  }

  /** The reason why something was not judged may repeat the parser's complaint about any line of it. */
  function maskedCoverage(entry: Coverage): Coverage {
    const file = byName.get(inputKey(entry.file, entry.role));
    const pointed =
      file && entry.reason && isUnjudged(entry) ? textsOf(file, secretsOnLines(file, entry.line, entry.endLine)) : [];
    return maskedValue(entry, quotes, { after: [], pointedAt: pointed }, OWN_FIELDS) as Coverage;
  }

  return {
    ...report,
    findings: report.findings.map(maskedFinding),
    verdicts: report.verdicts.map((verdict) => maskedVerdict(verdict, quotes)),
    ...withViews(report.coverage.map(maskedCoverage)),
  };
}
