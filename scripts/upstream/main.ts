// Says which pages and data upstream has moved away from. See docs/upstream.md.
import { statSync } from 'node:fs';
import { repositoriesFor, upstreamReport } from './report.ts';

const [argument] = process.argv.slice(2);

if (argument === '--list') console.log(repositoriesFor('.').join('\n'));
else if (argument && statSync(argument, { throwIfNoEntry: false })?.isDirectory()) {
  const { text, isCurrent } = upstreamReport('.', argument);
  process.stdout.write(text);
  process.exitCode = isCurrent ? 0 : 1;
} else {
  console.error('Give a folder of clones: npm run upstream -- FOLDER. `--list` names the repositories.');
  process.exitCode = 2;
}
