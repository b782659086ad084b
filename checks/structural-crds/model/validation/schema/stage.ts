import { type Cause, inNode, invalid, required } from '../../crd/cause.ts';
import type { Detail } from '../../crd/cause-codes.ts';
import type { Endpoint } from '../../crd/definition.ts';
import type { Schema } from '../../crd/schema.ts';

export const TYPES = ['object', 'array', 'string', 'integer', 'number', 'boolean'];

/** One of the server's passes over a schema, with the causes that it has found. */
export interface Stage extends Endpoint {
  causes: Cause[];
}

/** The node needs another type. Where it has none at all, that is the fault to report, for the reason `ifAbsent`. */
export function wrongType(node: Schema, detail: Detail, ifAbsent = required): Cause {
  return node.type === '' ? ifAbsent(inNode(node, 'type'), 'type-missing') : invalid(inNode(node, 'type'), detail);
}
