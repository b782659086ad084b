// Gathers what the editor's hover says of each rule, from the pages that the site is built from.
import { readFileSync } from 'node:fs';
import { conventionOf } from '../checks/core/api.ts';
import { type RuleInfo, rules } from '../checks/index.ts';
import type { Explanation, Explanations } from '../src/lsp-worker/explanations.ts';

/** A link within the site leads nowhere from a hover, which links the rule's own page instead. */
function withoutSiteLinks(markdown: string): string {
  return markdown.replace(/\[([^\]]+)\]\([/#][^)]*\)/g, '$1');
}

function explanationOf({ id, clauseUrl }: RuleInfo): Explanation {
  const doc = readFileSync(`checks/${conventionOf(id)}/rules/${id.split('/')[1]}/doc.md`, 'utf8');
  const [address, anchor] = clauseUrl.split('/#');
  const page = readFileSync(`content${address}.mdx`, 'utf8');
  const clause = page.split('<Clause').find((part) => part.trimStart().startsWith(`id="${anchor}"`)) ?? '';
  const why = /^## Why\n+(.+)/m.exec(doc)?.[1];
  const clauseTitle = /\btitle="([^"]+)"/.exec(clause)?.[1];
  const clauseText = /\bsays="([^"]+)"/.exec(clause)?.[1];
  if (!why || !clauseTitle || !clauseText)
    throw new Error(`${id} lacks "## Why" on its page, or the clause ${clauseUrl}.`);
  return { why: withoutSiteLinks(why), clauseTitle, clauseText };
}

export function explanations(): Explanations {
  return Object.fromEntries(rules.map((rule) => [rule.id, explanationOf(rule)]));
}
