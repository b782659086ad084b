import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { LIMITS } from '../../checks/input/api.ts';
import { readWork } from './read-work.ts';
import type { Work } from './work.ts';

/** Trackers and chat tools start to cut or refuse links at about this length. */
export const LONGEST_SAFE_LINK = 8000;

export interface OpenedLink {
  work?: Work;
  problem?: string;
}

const PREFIX = '#v1.';
const DAMAGED =
  'This link is cut short or damaged, so it cannot be opened. Copy all of it from where you found it, or ask for it again.';
const TOO_LARGE = `This link inflates past the limit of ${LIMITS.size / 2 ** 20} MB (\`input/limit\`), so it was not opened.`;
const NEWER = 'This link was made by a newer version of this site than the one here, so it cannot be opened.';

export async function toFragment({
  inputs,
  options: { applier, force, fieldManager, release },
  omitted = {},
}: Work): Promise<string> {
  const payload = {
    inputs,
    options: { applier, force, fieldManager, release },
    ...(Object.keys(omitted).length > 0 && { omitted }),
  };
  // Trackers cut a last `-` or `_` off a link. A space after the JSON changes the ending and nothing else.
  for (let json = JSON.stringify(payload); ; json += ' ') {
    const deflated = new Response(new Blob([json]).stream().pipeThrough(new CompressionStream('deflate-raw')));
    const encoded = toBase64url(new Uint8Array(await deflated.arrayBuffer()));
    if (!/[-_]$/.test(encoded)) return PREFIX + encoded;
  }
}

/** Undefined once the output passes the size limit. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Blob | undefined> {
  // A stream inflates a whole chunk before it yields, so small chunks are what bounds the memory.
  const slice = 16 * 1024;
  const chunks = new ReadableStream<BufferSource>({
    start(controller) {
      for (let from = 0; from < bytes.length; from += slice) controller.enqueue(bytes.subarray(from, from + slice));
      controller.close();
    },
  });
  const reader = chunks.pipeThrough(new DecompressionStream('deflate-raw')).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > LIMITS.size) {
      await reader.cancel();
      return undefined;
    }
    parts.push(part.value);
  }
  return new Blob(parts);
}

async function decode(encoded: string): Promise<OpenedLink | undefined> {
  try {
    const json = await inflate(fromBase64url(encoded));
    if (!json) return { problem: TOO_LARGE };
    const work = readWork(JSON.parse(await json.text()));
    return work && { work };
  } catch {
    return undefined;
  }
}

/** What a tracker may have cut off an older link. Base64 ends in `-` or `_` only at the end of a group of four. */
function lostEndings(encoded: string): string[] {
  if (encoded.length % 4 === 0) return [''];
  return ['-', '_'].flatMap((next) => lostEndings(encoded + next).map((rest) => next + rest));
}

export async function fromFragment(fragment: string): Promise<OpenedLink> {
  if (!fragment.startsWith(PREFIX)) return { problem: NEWER };
  // A tracker may take the sentence's full stop or bracket into the link.
  const encoded = fragment.slice(PREFIX.length).replace(/[.,;)\]=]{1,4}$/, '');
  for (const ending of new Set(['', ...lostEndings(encoded)])) {
    const opened = await decode(encoded + ending);
    if (opened) return opened;
  }
  return { problem: DAMAGED };
}
