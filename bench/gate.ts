// The gate of a pull request that changes one file among the real CRDs, against a plain check of that repository.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { compare, runNode } from './measure.ts';
import { realFiles } from './real-crds.ts';
import { printTable, ratio, whole } from './table.ts';

const folder = mkdtempSync(join(tmpdir(), 'operator-conventions-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

function git(...args: string[]): void {
  execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...args], { cwd: folder });
}

for (const file of realFiles) copyFileSync(file, join(folder, basename(file)));
git('init', '--quiet');
git('add', '--all');
git('commit', '--quiet', '--message', 'Add the CRDs');

// The file of median size changes its scope, which the gate has to notice.
const bySize = realFiles.toSorted((a, b) => statSync(a).size - statSync(b).size);
const changed = join(folder, basename(bySize[bySize.length >> 1] ?? ''));
const otherScope = (scope: string): string => `scope: ${scope.endsWith('Cluster') ? 'Namespaced' : 'Cluster'}`;
writeFileSync(changed, readFileSync(changed, 'utf8').replace(/scope: (?:Cluster|Namespaced)/, otherScope));
git('commit', '--quiet', '--all', '--message', 'Change one');

const plain = ['lib/cli/main.js', 'check', folder];
const gate = [...plain, '--since', 'HEAD~1', '--render', '--new-only', '--fail-on', 'warning'];
if (!runNode(gate).stdout.includes('immutable-field')) throw new Error('The gate missed the change.');

printTable(
  ['The gate', 'Command', 'Baseline', 'Ratio', 'Goal'],
  [
    [
      `One changed file among ${realFiles.length} of real CRDs`,
      () => {
        const [{ milliseconds: ours }, { milliseconds: theirs }] = compare(gate, plain);
        return [`${whole(ours)} ms`, `A plain check: ${whole(theirs)} ms`, ratio(ours / theirs, 1.3), '1.3'];
      },
    ],
  ],
);
