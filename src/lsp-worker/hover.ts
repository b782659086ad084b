import { type Hover, type HoverParams, MarkupKind } from 'vscode-languageserver';
import type { Finding, Verdict } from '../../checks/index.ts';
import { markdownLink, markdownProse } from '../../checks/report/markdown-text.ts';
import type { Explanations } from './explanations.ts';
import { factsAt } from './hover-facts.ts';
import { siteUrl } from './site.ts';
import { findingsAt, type Snapshot } from './snapshot.ts';

async function explain({ rule, url, clauseUrl }: Finding, explanations: Explanations): Promise<string> {
  const { why = '', clauseTitle = 'The convention', clauseText = '' } = explanations[rule] ?? {};
  return [
    `**${markdownLink(clauseTitle, await siteUrl(clauseUrl))}.** ${clauseText}`,
    why,
    `More: ${markdownLink(rule, await siteUrl(url))}`,
  ].join('\n\n');
}

function describe({ headline, evidence }: Verdict): string {
  return [markdownProse(headline), '', ...evidence.map((line) => `- ${markdownProse(line)}`)].join('\n');
}

function wordAt(text: string, character: number): string {
  const words = [...text.matchAll(/[\w.-]+/g)];
  return words.find(({ index, 0: word }) => index <= character && character <= index + word.length)?.[0] ?? '';
}

/** All that may hold the user's text goes through `markdownProse`, so that it stays text. */
export async function hover(
  snapshot: Snapshot,
  params: HoverParams,
  explanations: Explanations,
): Promise<Hover | null> {
  const { files, verdicts } = snapshot;
  const { textDocument, position } = params;
  const file = files.nameOf(textDocument.uri);
  const lineText = files.lineText(file, position.line);
  const place = { file, line: position.line + 1, lineText, word: wordAt(lineText, position.character) };
  // The editor shows the findings' own messages beside this, so each rule is explained once.
  const byRule = new Map(
    findingsAt(snapshot, file, { start: position, end: position }).map((each) => [each.rule, each]),
  );
  const sections = [
    ...(await Promise.all([...byRule.values()].map((finding) => explain(finding, explanations)))),
    ...(snapshot.halfTyped.has(file) ? [] : factsAt(place, verdicts).map(markdownProse)),
    ...verdicts.filter((verdict) => verdict.file === file && verdict.line === place.line).map(describe),
  ];
  return sections.length > 0 ? { contents: { kind: MarkupKind.Markdown, value: sections.join('\n\n---\n\n') } } : null;
}
