import { createReadStream, readFileSync, statSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LIMITS } from '../../../checks/input/api.ts';

export const STDIN_NAME = '<stdin>';

// No encoding spends more than three bytes on a UTF-16 unit, so this much is sure to get `input/limit`.
const MOST_BYTES = 3 * (LIMITS.size + 2);

/** A path as the user typed it, in the form that inputs are named in. */
export function nameOf(path: string): string {
  return posix.normalize(path.replaceAll(sep, '/'));
}

export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

export function textOfBytes(bytes: Buffer | undefined): string {
  return bytes ? decode(bytes.subarray(0, MOST_BYTES)) : '';
}

export async function readStream(stream: AsyncIterable<Uint8Array>): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MOST_BYTES) break;
  }
  return decode(Buffer.concat(chunks));
}

/** Also reads a pipe, as in `check <(helm template .)`. */
export async function readText(path: string): Promise<string> {
  const stats = statSync(path);
  return stats.isFile() && stats.size <= MOST_BYTES ? decode(readFileSync(path)) : readStream(createReadStream(path));
}
