import type { Convention } from '../core/convention.ts';
import type { NameVerdict } from './verdict.ts';

export const naming: Convention<NameVerdict> = { slug: 'naming', rules: [], run: async () => undefined };
