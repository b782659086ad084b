import { rules as available } from './available/rule-list.ts';
import { describeRule } from './core/report.ts';
import type { RuleInfo } from './core/types.ts';
import { inputRules } from './input/index.ts';
import { rules as labelRemoval } from './label-removal/rule-list.ts';
import { rules as profiles } from './naming/profile-rule-list.ts';
import { rules as naming } from './naming/rule-list.ts';
import { rules as structuralCrds } from './structural-crds/rule-list.ts';
import { rules as versionDetection } from './version-detection/rule-list.ts';

export { check, createSession, type Input, type Options, type Report, type Session, type Verdict } from './check.ts';
export { applyFixes } from './core/apply-fixes.ts';
export type {
  Coverage,
  Edit,
  Finding,
  Fix,
  ObjectRef,
  Recognised,
  Role,
  RuleInfo,
  Severity,
  Skipped,
} from './core/types.ts';
export type { Applier } from './platform/appliers.ts';

export const rules: RuleInfo[] = [
  naming,
  profiles,
  available,
  versionDetection,
  labelRemoval,
  structuralCrds,
  inputRules,
]
  .flat()
  .map((rule) => describeRule(rule));
