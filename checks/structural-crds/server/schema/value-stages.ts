import type { Cause } from '../../cause.ts';
import type { SchemaTree } from '../../definition.ts';

export interface StageResult {
  causes: Cause[];
  /** What the stage could not judge. */
  unchecked: string[];
  /** Advice that refuses nothing. */
  notes?: Cause[];
}

export async function defaultsStage({ nodes }: SchemaTree, _legacy: boolean): Promise<StageResult> {
  return { causes: [], unchecked: nodes.some((node) => node.default !== undefined) ? ['`default` values'] : [] };
}

export async function celStage({ nodes }: SchemaTree): Promise<StageResult> {
  return { causes: [], unchecked: nodes.some((node) => node.validations.length > 0) ? ['CEL rules'] : [] };
}
