import type { Rule } from '../../../core/convention.ts';
import type { Analysis } from '../../analysis.ts';
import { isAboutHead, refusalProblems } from '../../findings/catalog-refusals.ts';

export default {
  id: 'version-detection/catalog-head',
  severity: 'error',
  summary: 'A channel with no head, several heads, or a circle of `replaces`.',
  clause: 'catalog',
  find: ({ catalogs, decoded }) => [...refusalProblems(catalogs, isAboutHead), ...decoded('catalog-head')],
} satisfies Rule<Analysis>;
