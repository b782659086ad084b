import { below, type Cause, invalid, type Place, required } from '../crd/cause.ts';
import { COLUMN_PATH_KEY, type Column, type Endpoint } from '../crd/definition.ts';

const TYPES = ['integer', 'number', 'string', 'boolean', 'date'];
const FORMATS = ['int32', 'int64', 'float', 'double', 'byte', 'date', 'date-time', 'password'];

export function* checkColumns(columns: Column[], listAt: Place, api: Endpoint['api']): Generator<Cause> {
  for (const [index, { name, type, format, jsonPath }] of columns.entries()) {
    const at = below(listAt, index);
    const refuse = (keyAt: Place, value: string, allowed?: string[]): Cause =>
      (value ? invalid : required)(keyAt, { code: 'column-key-invalid', column: name, value, allowed });
    if (name === '') yield refuse(below(at, 'name'), name);
    if (!TYPES.includes(type)) yield refuse(below(at, 'type'), type, TYPES);
    if (format !== '' && !FORMATS.includes(format)) yield refuse(below(at, 'format'), format, FORMATS);
    // The server keeps v1beta1's capitals when it reports on v1.
    const pathAt = { ...below(at, COLUMN_PATH_KEY[api]), field: `${at.field}.JSONPath` };
    if (!jsonPath.startsWith('.')) yield refuse(pathAt, jsonPath);
  }
}
