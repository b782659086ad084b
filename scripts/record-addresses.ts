import { readFileSync, writeFileSync } from 'node:fs';
import { publishedAddresses } from '../src/build/links.ts';
import { readPages } from '../src/build/page.ts';

const LIST = 'public/addresses.txt';

// Only ever adds: an address that was published once has to go on resolving.
const [title, ...recorded] = readFileSync(LIST, 'utf8').trim().split('\n');
const addresses = [...new Set([...recorded, ...publishedAddresses(readPages('dist'))])].sort();
writeFileSync(LIST, `${[title, ...addresses].join('\n')}\n`);
console.log(`${addresses.length - recorded.length} added to ${LIST}.`);
