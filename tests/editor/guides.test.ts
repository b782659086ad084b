import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { rules } from '../../checks/index.ts';
import { folderOf, guideNames, loadExample } from '../../src/examples.ts';
import { toolPath } from '../support/repositories.ts';

it.each(guideNames())('the Go of the guide %s is as gofmt writes it', (name) => {
  expect(execFileSync(`${toolPath('go')}/gofmt`, ['-l', '-e', folderOf(`guides/${name}`)], { encoding: 'utf8' })).toBe(
    '',
  );
});

it.each(guideNames())('the download of the guide %s holds the files that were checked', (name) => {
  const files = Object.entries(unzipSync(readFileSync(`dist/guides/${name}.zip`)));
  expect(files.map(([path, bytes]) => [path, strFromU8(bytes)])).toEqual(
    loadExample(`guides/${name}`).inputs.map((input) => [`${name}/${input.name}`, input.text]),
  );
});

it('every link of llms.txt leads to its page as Markdown', () => {
  const links = [...readFileSync('dist/llms.txt', 'utf8').matchAll(/^- \[(.+?)\]\((.+?)\)/gm)];
  const lacksTitle = ([, title, link]) =>
    !readFileSync(`dist/${link}`, 'utf8').replaceAll('\\', '').includes(`# ${title}\n`);
  expect(links.length).toBeGreaterThan(rules.length);
  expect(links.filter(lacksTitle).map(([, title]) => title)).toEqual([]);
});
