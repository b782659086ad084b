import type { Finding, Input } from '../index.ts';
import { lastingIdentityOf } from './objects.ts';
import { lineFinder } from './text-lines.ts';

/** FNV-1a, in 64 bits. */
function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const character of text) hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
  return hash.toString(16);
}

/** One for each finding. It stays the same when lines move, a file is renamed or a message is reworded. */
export function fingerprintsOf(findings: Finding[], inputs: Input[]): string[] {
  const lineAt = lineFinder(inputs);
  const seen = new Map<string, number>();
  return findings.map((finding) => {
    // A line of a Secret is never published, not even as a hash.
    const place = finding.object ? [lastingIdentityOf(finding.object), finding.path] : lineAt(finding).split(':', 1);
    const hash = hashOf(JSON.stringify([finding.rule, place]));
    seen.set(hash, (seen.get(hash) ?? 0) + 1);
    return `${hash}:${seen.get(hash)}`;
  });
}
