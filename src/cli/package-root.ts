import { createRequire } from 'node:module';
import { dirname } from 'node:path';

import manifest from '../../package.json';

export const version: string = manifest.version;

/** The folder of the package, whether this code runs from its sources or from `lib/`. */
export function packageRoot(): string {
  return dirname(createRequire(import.meta.url).resolve('operator-conventions/package.json'));
}
