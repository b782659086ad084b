// How Helm reads a chart's `kubeVersion`, such as `>= 1.24.0 < 1.31.0 || ~1.32`.

const BOUND = /(>=|=>|<=|=<|!=|~>|[<>=^~]|) ?v?(\d+(?:\.[\dxX*]+){0,2})(-[\w.-]+)?/g;
const LONGEST = 500;

function boundsOf(alternative: string): RegExpExecArray[] {
  return [...alternative.replace(/(\S+) - (\S+)/, '>=$1 <=$2').matchAll(BOUND)];
}

function alternativesOf(constraint: string): RegExpExecArray[][] {
  return constraint.length > LONGEST ? [] : constraint.split('||').map(boundsOf);
}

/** A range in which no version has a suffix matches no version that has one. */
export function excludesSuffixes(constraint: string): boolean {
  return alternativesOf(constraint).some((bounds) => bounds.length > 0 && bounds.every(([, , , suffix]) => !suffix));
}

export function withSuffixes(constraint: string): string {
  return constraint.replace(BOUND, (bound, _operator, _version, suffix) => (suffix ? bound : `${bound}-0`));
}

function meets(version: number[], [, operator = '', written = '']: RegExpExecArray): boolean {
  // A part that is left out, or is `x`, matches any.
  const bound = written.split('.').map(Number).filter(Number.isInteger);
  const order = bound.map((part, at) => (version[at] ?? 0) - part).find(Boolean) ?? 0;
  if (operator === '^' || operator.startsWith('~')) {
    return order >= 0 && bound.slice(0, operator === '^' ? 1 : 2).every((part, at) => part === version[at]);
  }
  if (operator === '!=') return order !== 0;
  return (operator || '=').includes(order < 0 ? '<' : order > 0 ? '>' : '=');
}

/** Whether a version's three numbers are in the range, all suffixes aside. */
export function isWithin(version: number[], constraint: string): boolean {
  return alternativesOf(constraint).some((bounds) => bounds.every((bound) => meets(version, bound)));
}
