import { hasPlaceholder } from '../../input/placeholders.ts';
import { knownOperator } from '../../platform/cluster-operators/catalogue.ts';
import type { Borrowed } from '../analysis.ts';
import { exactMatches } from './finder.ts';
import { shortName } from './short-name.ts';

/** `components` are what ships the manifest: the names of the Deployments beside it, or the one in its file's name. */
export function borrowedBy(name: string, components: string[]): Borrowed | undefined {
  const owner = knownOperator(name);
  // Operators have been renamed between releases, but kept the heart of the name.
  const isOwners = (component: string): boolean =>
    hasPlaceholder(component) ||
    [component, shortName(component), `${component}-operator`]
      .flatMap(exactMatches)
      .some((match) => match.name === name) ||
    [shortName(component), shortName(component).replace(/^openshift-/, '')].includes(shortName(name));
  const [component] = components;
  if (!owner || !component || components.some(isOwners)) return undefined;
  const [match] = exactMatches(component);
  return { owner, component, suggestion: match?.matchedBy.includes('Deployment') ? match.name : shortName(component) };
}
