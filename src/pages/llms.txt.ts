import { getCollection } from 'astro:content';
import { rules } from '../../checks/index.ts';
import { MARKDOWN_FILE } from '../build/markdown.ts';
import { bugUrl, conventionPages } from '../site/conventions.ts';

// Links are relative to this file, so that they hold under any base path.
function entry(title: string, address: string, text = ''): string {
  return `- [${title}](.${address}${MARKDOWN_FILE}): ${text}`;
}

export async function GET(): Promise<Response> {
  const pages = await getCollection('docs');
  const sections = [
    '# Operator Conventions',
    `> ${pages.find(({ id }) => id === 'index')?.data.description}`,
    'Each link leads to a page as Markdown. Without `index.md`, it leads to the page itself.',
    '## Conventions',
    (await conventionPages())
      .map(({ title, address, verdict, bug }) => entry(title, address, `${verdict} From ${bugUrl(bug)}`))
      .join('\n'),
    '## Details, tools and guides',
    pages
      .filter(({ id, data }) => id !== 'index' && !data.convention)
      .map(({ id, data }) => entry(data.title, `/${id}/`, data.description))
      .join('\n'),
    '## Rules',
    rules.map(({ id, url, severity, summary }) => entry(id, url, `(${severity}) ${summary}`)).join('\n'),
  ];
  return new Response(`${sections.join('\n\n')}\n`);
}
