import { type Claim, judged } from '../../../core/coverage.ts';
import type { Passage } from '../../../core/workspace.ts';
import { hasApiMarkers } from '../../../input/file-kinds.ts';
import { type GoCode, goIn } from '../../../platform/go/source.ts';
import { isName, type Token, tokensOf } from '../../../platform/go/tokens.ts';
import type { GoUse, Site } from '../../analysis.ts';
import { inMarker } from '../grants.ts';
import { functionsOf } from './functions.ts';
import { findVersionUses } from './version-flow.ts';

interface GoReading {
  recognised: Claim[];
  uses: GoUse[];
  markers: Site[];
}

function namesClusterVersion(token: Token): boolean {
  if (token.type === 'string') return /^clusterversions?$/i.test(token.text);
  return isName(token, 'cv') || (token.type === 'name' && /clusterversion/i.test(token.text));
}

function readCode({ span, text }: GoCode): GoReading {
  const { source } = span;
  // API types hold far more than this convention looks at.
  const recognised = hasApiMarkers(text) ? [] : [judged(span, 'go-source', 'Go source')];
  if (!/clusterversion|\bcv\.Status/i.test(text)) return { recognised, uses: [], markers: [] };
  const tokens = [...tokensOf(text, span.start)];
  const comments = tokens.filter(({ type }) => type === 'comment');
  const uses = tokens.some(namesClusterVersion) ? findVersionUses(functionsOf(tokens)) : [];
  return {
    recognised,
    markers: comments.flatMap(({ start, end }) => inMarker(source.span(start, end))),
    uses: uses.map(({ read, field, comparison }) => ({
      field,
      read: source.span(read.start, read.end),
      comparison: comparison && source.span(comparison.start, comparison.end),
    })),
  };
}

export function readGo(passage: Passage): GoReading[] {
  return goIn(passage).map(readCode);
}
