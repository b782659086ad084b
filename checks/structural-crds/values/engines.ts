import type { Json } from '../../core/json.ts';
import { branchesOf, type Schema } from '../schema.ts';
import { reaches } from './children.ts';

/** The dear parts of value validation. Each is absent unless the value meets a keyword that needs it. */
export interface Engines {
  limits?: typeof import('./limits.ts');
  patterns?: typeof import('../re2.ts');
  formats?: typeof import('./formats/index.ts');
}

export function hasLimits(node: Schema): boolean {
  const { minimum, maximum, minLength, maxLength, minItems, maxItems, minProperties, maxProperties } = node;
  const limit = minimum ?? maximum ?? minLength ?? maxLength ?? minItems ?? maxItems ?? minProperties ?? maxProperties;
  return limit !== undefined || node.required.length > 0;
}

function anywhereIn(node: Schema, test: (node: Schema) => boolean): boolean {
  const nested = [...node.properties.values(), ...branchesOf(node), ...(node.items ? [node.items] : [])];
  return test(node) || nested.some((child) => anywhereIn(child, test));
}

export async function loadEngines(value: Json, root: Schema): Promise<Engines> {
  const needs = (test: (node: Schema) => boolean): boolean =>
    reaches(value, root, (node) => test(node) || branchesOf(node).some((branch) => anywhereIn(branch, test)));
  return {
    limits: needs(hasLimits) ? await import('./limits.ts') : undefined,
    patterns: needs((node) => node.pattern !== '') ? await import('../re2.ts') : undefined,
    formats: needs((node) => node.format !== '') ? await import('./formats/index.ts') : undefined,
  };
}
