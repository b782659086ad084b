// A chart's schema for its values can name any address, which Helm would fetch.
import { existsSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { LIMITS } from '../../../checks/input/api.ts';
import { RenderFailure } from './run-program.ts';

const SCHEMA = 'values.schema.json';

/** A tar file names its entries in plain text, and ends each name with a zero. An archive within it is not opened. */
function mayHoldSchema(archive: string): boolean {
  try {
    const tar = gunzipSync(readFileSync(archive), { maxOutputLength: LIMITS.size });
    return tar.includes(SCHEMA) || tar.includes('.tgz\0');
  } catch {
    return true;
  }
}

/** For a Helm that cannot skip them. `chart` lies in a copy, and so does all that it links to. */
export function removeSchemas(chart: string, seen = new Set<string>()): void {
  if (seen.has(realpathSync(chart))) return;
  seen.add(realpathSync(chart));
  rmSync(join(chart, SCHEMA), { force: true, recursive: true });
  const folder = join(chart, 'charts');
  for (const path of existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []) {
    if (statSync(path).isDirectory()) removeSchemas(path, seen);
    else if (path.endsWith('.tgz') && mayHoldSchema(path))
      throw new RenderFailure(
        `it needs Helm 3.16 or later. An older one would fetch any address that a schema in ${basename(path)} names.`,
      );
  }
}
