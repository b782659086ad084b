// npm runs this before it packs the project, which an install from a git URL does too, and after `npm ci`.
import { buildIfStale } from './build-if-stale.ts';

// `npm ci` in the checkout itself only fetches tools: the tests need no build, and `npm start` makes its own.
const isOwnCleanInstall = process.env.npm_command === 'ci' && process.env.INIT_CWD === process.cwd();

if (!isOwnCleanInstall) buildIfStale();
