import type { Rule } from '../../../core/convention.ts';
import type { Analysis } from '../../analysis.ts';
import { isAboutHead, refusalProblems } from '../../findings/catalog-refusals.ts';

export default {
  id: 'version-detection/catalog-invalid',
  severity: 'error',
  summary: 'A catalog that opm refuses, such as for a missing default channel or bundle.',
  clause: 'catalog',
  find: ({ catalogs }) => refusalProblems(catalogs, (code) => !isAboutHead(code) && code !== 'off-chain'),
} satisfies Rule<Analysis>;
