import type { Convention } from '../core/convention.ts';
import type { OperatorVerdict } from './verdict.ts';

export const available: Convention<OperatorVerdict> = { slug: 'available', rules: [], run: async () => undefined };
