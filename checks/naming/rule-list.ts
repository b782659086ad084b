import type { Rule } from '../core/convention.ts';
import type { Analysis } from './analysis.ts';
import affix from './rules/affix/rule.ts';
import borrowedName from './rules/borrowed-name/rule.ts';
import differsFromDeployment from './rules/differs-from-deployment/rule.ts';
import fileName from './rules/file-name/rule.ts';
import goLongName from './rules/go-long-name/rule.ts';
import goNameDiffers from './rules/go-name-differs/rule.ts';
import invalidName from './rules/invalid-name/rule.ts';
import notFound from './rules/not-found/rule.ts';
import sortsBeforeDeployment from './rules/sorts-before-deployment/rule.ts';

export const rules: Rule<Analysis>[] = [
  invalidName,
  affix,
  differsFromDeployment,
  fileName,
  sortsBeforeDeployment,
  notFound,
  goLongName,
  goNameDiffers,
  borrowedName,
];
