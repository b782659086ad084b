// What a page tells its reader to copy has to pass when they paste it into the validator beside it.
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { expect, it } from 'vitest';
import { overallOf } from '../checks/core/api.ts';
import { check, rules } from '../checks/index.ts';
import { hasExamples, loadExample } from '../src/examples.ts';

const BLOCK = /^( *)```(yaml|json|go)\b(.*)\n([\s\S]*?)^ *```/gm;
/** The guides also configure other programs, such as a CI system. */
const isForChecker = ({ page, language, text }) =>
  !page.startsWith('content/guides/') || (language === 'go' ? /^package /m : /^kind: /m).test(text);

const snippets = globSync(['content/**/*.mdx', 'checks/*/rules/*/doc.md'])
  .flatMap((page) =>
    Array.from(readFileSync(page, 'utf8').matchAll(BLOCK), ([, indent, language, about, text], index) => ({
      name: `${page}, block ${index + 1}`,
      page,
      language,
      about,
      text: text.replace(new RegExp(`^${indent}`, 'gm'), ''),
    })),
  )
  // A block that shows a mistake says so in its title.
  .filter((snippet) => isForChecker(snippet) && !/title="Wrong/.test(snippet.about));

async function complaintsAbout(inputs, options) {
  const report = await check(inputs, options);
  return [
    ...report.findings.filter(({ severity }) => severity !== 'note').map(({ rule, message }) => `${rule}: ${message}`),
    ...report.verdicts.filter(({ tone }) => tone === 'bad').map(({ headline }) => headline),
    ...overallOf(report).gaps.flatMap(({ rule, reason }) => (rule ? [] : `Not checked: ${reason}`)),
  ];
}

it('finds the pages’ snippets', () => expect(snippets.length).toBeGreaterThan(5));

/** The files of one bundle are checked together. Any other block is pasted alone. */
function inputsOf({ page, about, text }) {
  const pathIn = (title) => /title="((?:manifests|metadata)\/\S+)"/.exec(title)?.[1];
  if (!pathIn(about)) return [{ name: 'paste', text }];
  return snippets.flatMap((each) =>
    each.page === page && pathIn(each.about) ? { name: pathIn(each.about), text: each.text } : [],
  );
}

it.each(snippets.map((snippet) => [snippet.name, snippet]))('%s gets a clean answer', async (_, snippet) => {
  const applier = /applier="(\S+)"/.exec(snippet.about)?.[1];
  expect(await complaintsAbout(inputsOf(snippet), { applier })).toEqual([]);
});

it.each(rules.map(({ id }) => id).filter(hasExamples))('the right example of %s gets a clean answer', async (id) => {
  const { inputs, options } = loadExample(`${id}/right`);
  expect(await complaintsAbout(inputs, options)).toEqual([]);
});
