import { join } from 'node:path';
import { version as packageVersion } from '../../package.json';

export const version: string = packageVersion;

/** The folder of the package, whether this code runs from `src/cli` or from `lib/cli`. */
export const PACKAGE_ROOT: string = join(import.meta.dirname, '../..');
