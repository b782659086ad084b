import { isExcusable, memoised, SEVERITIES, withViews } from '../../../checks/core/api.ts';
import type { Finding, Input, Report, Verdict } from '../../../checks/index.ts';
import { linesOf } from '../../../checks/report/text-lines.ts';
import type { ChangedFile } from '../disk/changes.ts';
import { readText } from '../disk/files.ts';
import { changedLines } from './edits.ts';
import { documentsOf, kindAndNameOf } from './outline.ts';
import type { Output } from './renderer.ts';
import { changeFinder, fieldFinder } from './source-lines.ts';

export interface BuiltOutput extends Output {
  /** Its text at the last `--since`. */
  old: string | undefined;
  /** The changed files that went into it. */
  changedFiles: ChangedFile[];
}

type Document = Output['documents'][number];
type Coverage = Report['coverage'][number];

const AWAITS_BUILD = new Set(['kustomization', 'kustomize-patch']);

interface Place {
  file: string;
  line: number;
}

function objectNameOf(document: string): string {
  return JSON.stringify(kindAndNameOf(document));
}

/** Overlays and sets of values repeat what is said of one source. Of each `key`, this keeps what one output has, the lowest `rank`. */
function fromOneOutput<Item>(items: { item: Item; output: string; key: string; rank: number }[]): Item[] {
  const best = new Map<string, { output: string; rank: number }>();
  for (const each of items)
    if (each.rank < (best.get(each.key)?.rank ?? Number.POSITIVE_INFINITY)) best.set(each.key, each);
  return items.flatMap(({ item, output, key }) => (best.get(key)?.output === output ? [item] : []));
}

/** Moves what was said about rendered text to the files that people edit. */
export class SourceMap {
  /** The files that findings may now point at. */
  readonly sources: Input[];
  readonly #outputs: Map<string, BuiltOutput>;
  readonly #isBuilt: (name: string) => boolean;
  readonly #texts: Map<string, string>;
  readonly #linesOf = memoised((name: string) => linesOf(this.#texts.get(name) ?? ''));
  readonly #oldDocumentsOf = memoised(
    ({ old = '' }: BuiltOutput) => new Map(documentsOf(old).map((text) => [objectNameOf(text), text])),
  );
  readonly #changeFinders = memoised((output: BuiltOutput) =>
    memoised(({ text }: Document) =>
      changeFinder(linesOf(text), linesOf(this.#oldDocumentsOf(output).get(objectNameOf(text)) ?? text)),
    ),
  );
  readonly #editsIn = memoised(({ name, text = '', old = '' }: ChangedFile) =>
    [...changedLines(old, text)].map(([index, words]) => ({ file: name, line: index + 1, words })),
  );
  readonly #finderFor = memoised(({ text, origin }: Document) => fieldFinder(linesOf(text), this.#linesOf(origin)));

  private constructor(outputs: BuiltOutput[], sources: Input[], isBuilt: (name: string) => boolean) {
    this.#isBuilt = isBuilt;
    this.sources = sources;
    this.#outputs = new Map(outputs.map((output) => [output.name, output]));
    this.#texts = new Map(sources.map(({ name, text }) => [name, text]));
  }

  /** `isBuilt` says whether a build read a file. */
  static async of(outputs: BuiltOutput[], isBuilt: (name: string) => boolean): Promise<SourceMap> {
    const names = outputs.flatMap(({ documents, changedFiles }) => [
      ...documents.map(({ origin }) => origin),
      ...changedFiles.flatMap(({ name, text }) => (text === undefined || name.endsWith('.tgz') ? [] : name)),
    ]);
    const sources: Input[] = [];
    for (const name of new Set(names))
      sources.push({ name, text: await readText(name).catch(() => ''), discovered: true });
    return new SourceMap(outputs, sources, isBuilt);
  }

  /** `older` are the findings that `--new-only` left out. A new build that repeats one adds nothing. */
  relocate(report: Report, older: Finding[]): Report {
    if (this.#outputs.size === 0) return report;
    const faultOf = (finding: Finding): string =>
      JSON.stringify([
        finding.rule,
        finding.code,
        finding.path,
        finding.role,
        this.#origin(finding) ?? [finding.file, finding.line],
      ]);
    const known = new Set(older.map(faultOf));
    const isInNewBuild = ({ file }: Finding): boolean =>
      this.#outputs.has(file) && this.#outputs.get(file)?.old === undefined;
    const findings = report.findings
      .filter((finding) => !isInNewBuild(finding) || !known.has(faultOf(finding)))
      .flatMap((finding) =>
        this.#relocateFinding(finding).map((item) => ({
          item,
          output: finding.file,
          key: `${faultOf(finding)} ${item.line} ${item.file}`,
          rank: SEVERITIES.indexOf(item.severity),
        })),
      );
    const verdicts = report.verdicts.map((verdict) => {
      const item: Verdict = { ...verdict, ...this.#origin(verdict) };
      return {
        item,
        output: verdict.file,
        key: JSON.stringify([item.type, item.tone, item.object, item.file, item.line]),
        rank: 0,
      };
    });
    const coverage = report.coverage.map((entry) => (entry.role ? entry : this.#relocateEntry(entry)));
    return { ...report, findings: fromOneOutput(findings), verdicts: fromOneOutput(verdicts), ...withViews(coverage) };
  }

  #relocateEntry(entry: Coverage): Coverage {
    const { file, line, endLine, code, rule } = entry;
    const origin = this.#origin(entry);
    if (origin) return { ...entry, ...origin, endLine: origin.line };
    const wasBuilt = AWAITS_BUILD.has(code) && !rule && this.#isBuilt(file);
    return wasBuilt ? { file, line, endLine, state: 'judged', code: 'built' } : entry;
  }

  /** An edit of rendered text would be lost, so its findings have no fixes. */
  #relocateFinding(finding: Finding): Finding[] {
    const fixes = finding.fixes.filter(({ edits }) => edits.every(({ file }) => !this.#outputs.has(file)));
    const origin = finding.role ? undefined : this.#origin(finding);
    const { file, line } = (origin && this.#editBehind(finding, origin)) ?? origin ?? finding;
    const copies = (finding.alsoAt ?? []).map((place) => this.#origin(place) ?? place);
    const elsewhere = copies.filter(
      (copy) => ![{ file, line }, origin].some((at) => at?.file === copy.file && at.line === copy.line),
    );
    const alsoAt = [...new Map(elsewhere.map((copy) => [`${copy.line} ${copy.file}`, copy])).values()];
    const moved = { ...finding, fixes, alsoAt: alsoAt.length > 0 ? alsoAt : undefined };
    if ([{ file, line }, ...alsoAt].some((place) => this.#isSilenced(place, finding.rule))) return [];
    if (!origin) return [moved];
    const text = this.#linesOf(file)[line - 1] ?? '';
    const [column, endColumn] = [Math.max(0, text.search(/\S/)) + 1, text.trimEnd().length + 1];
    return [{ ...moved, file, line, endLine: line, column, endColumn }];
  }

  /** Kustomize drops comments, and with them those that silence a rule. */
  #isSilenced({ file, line }: Place, rule: string): boolean {
    const nearby = this.#linesOf(file).slice(Math.max(0, line - 2), line);
    return (
      isExcusable({ rule }) && nearby.some((text) => /# operator-conventions: ignore (\S+)/.exec(text)?.[1] === rule)
    );
  }

  #documentAt({ file, line }: Place): Document | undefined {
    return this.#outputs.get(file)?.documents.findLast((each, index) => index === 0 || each.line <= line);
  }

  #origin(place: Place): Place | undefined {
    const document = this.#documentAt(place);
    return document && { file: document.origin, line: this.#finderFor(document)(place.line - document.line) + 1 };
  }

  /** The changed line that brought a finding about: it shares the most words with what changed at that place of the output. */
  #editBehind(place: Place, origin: Place): Place | undefined {
    const [output, document] = [this.#outputs.get(place.file), this.#documentAt(place)];
    if (!output || !document) return undefined;
    const changedWords = [...this.#changeFinders(output)(document)(place.line - document.line)];
    const edits = output.changedFiles.filter(({ name }) => this.#texts.has(name)).flatMap(this.#editsIn);
    const ranked = edits.flatMap((edit) => {
      const shared = changedWords.filter((word) => edit.words.has(word)).length;
      const distance = edit.file === origin.file ? Math.abs(edit.line - origin.line) : Number.MAX_SAFE_INTEGER;
      return shared > 0 ? [{ edit, shared, distance }] : [];
    });
    return ranked.sort((a, b) => b.shared - a.shared || a.distance - b.distance)[0]?.edit;
  }
}
