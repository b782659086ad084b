// Ten times the entries of a file-based catalog may cost at most twelve times the time.
import { check, type Input } from '../checks/index.ts';
import { median, RUNS } from './measure.ts';
import { printTable, type Row, ratio, whole } from './table.ts';

const FEW = 2000;

type Edges = (at: number, size: number) => string;

const nameOf = (name: string, at: number): string => `${name}.v1.${at}.0`;

function packageText(name: string, size: number, edges: Edges): string {
  const all = Array.from({ length: size }, (_, at) => at);
  return [
    `schema: olm.package\nname: ${name}\ndefaultChannel: stable\n`,
    `schema: olm.channel\npackage: ${name}\nname: stable\nentries:\n${all.map((at) => `- name: ${nameOf(name, at)}\n${edges(at, size).replaceAll('NAME', name)}`).join('')}`,
    ...all.map(
      (at) => `schema: olm.bundle
package: ${name}
name: ${nameOf(name, at)}
image: example.com/${name}:1.${at}.0
properties:
- {type: olm.package, value: {packageName: ${name}, version: 1.${at}.0}}
- {type: olm.csv.metadata, value: {minKubeVersion: 1.25.0}}
`,
    ),
  ].join('---\n');
}

const replacing = (at: number): string => `  replaces: ${nameOf('NAME', at)}\n`;
const chain: Edges = (at) => (at > 0 ? replacing(at - 1) : '');
const withRanges: Edges = (at, size) => `${chain(at, size)}  skipRange: <1.${at}.0\n`;
const circle: Edges = (at, size) => replacing((at + size - 1) % size);
const catalog = (text: string): Input[] => [{ name: 'v4.16/catalog.yaml', text }];

const SHAPES: [string, (entries: number) => Input[]][] = [
  ['One chain of `replaces`', (entries) => catalog(packageText('widget', entries, chain))],
  ['Each entry with a range over all before it', (entries) => catalog(packageText('widget', entries, withRanges))],
  ['A circle of `replaces`', (entries) => catalog(packageText('widget', entries, circle))],
  [
    'An index of packages with 20 entries each',
    (entries) =>
      catalog(Array.from({ length: entries / 20 }, (_, at) => packageText(`widget${at}`, 20, chain)).join('---\n')),
  ],
  [
    'A change that drops the older half',
    (entries) => {
      const text = packageText('widget', entries, chain);
      const isKept = (blob: string): boolean => Number(/\.v1\.(\d+)/.exec(blob)?.[1] ?? entries) >= entries / 2;
      const [pack = '', channel = '', ...bundles] = text.split('---\n');
      const kept = [
        pack,
        channel
          .split(/^(?=- name)/m)
          .filter(isKept)
          .join(''),
        ...bundles.filter(isKept),
      ];
      return [...catalog(kept.join('---\n')), { name: 'v4.16/catalog.yaml', text, role: 'previous' }];
    },
  ],
];

async function timed(inputs: Input[]): Promise<number> {
  const start = performance.now();
  const { verdicts } = await check(inputs);
  if (!verdicts.some(({ type }) => type === 'catalog')) throw new Error('The catalog got no verdict.');
  return performance.now() - start;
}

const rows: Row[] = [];
for (const [title, inputsOf] of SHAPES) {
  const [few, many] = [inputsOf(FEW), inputsOf(10 * FEW)];
  const [small, large]: [number[], number[]] = [[], []];
  for (let round = 0; round < RUNS; round++) {
    small.push(await timed(few));
    large.push(await timed(many));
  }
  const [a, b] = [median(small), median(large)];
  rows.push([title, () => [`${whole(a)} ms`, `${whole(b)} ms`, ratio(b / a, 12), '12']]);
}
printTable(['A file-based catalog', `${whole(FEW)} entries`, `${whole(10 * FEW)} entries`, 'Ratio', 'Goal'], rows);
