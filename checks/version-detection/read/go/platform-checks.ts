// Finds Go that takes the presence of one API group as proof that the cluster is OpenShift.

import { callOf } from '../../../platform/cluster-operators/go/syntax.ts';
import { stringOf } from '../../../platform/go/literals.ts';
import type { GoNode } from '../../../platform/go/tree.ts';
import type { GroupCheck } from '../../analysis.ts';
import { assignmentOf, type GoFunction, lastName, operatorOf } from './syntax.ts';

const OPENSHIFT_GROUP = /^(?:[a-z.]*\.)?openshift\.io(?:\/v\w+)?$/;
const LISTS_GROUPS = /^ServerGroups(?:AndResources)?$/;
const NAMES_PLATFORM = /openshift|ocp|platform/i;
/** No operator uses this group as an optional feature, so a test for it is a test for OpenShift. */
const PLATFORM_GROUP = 'config.openshift.io';

/** The file's names for groups: its constants, and `GroupName` in each package of openshift/api that it imports. */
function groupNames(functions: GoFunction[]): Map<string, string> {
  const pairs = functions
    .flatMap(({ nodes }) => nodes)
    .flatMap((node): [string, string][] => {
      if (node.kind === 'ImportSpec') {
        const [, group, version] =
          /^github\.com\/openshift\/api\/(\w+)(?:\/(\w+))?$/.exec(stringOf(node.child('String')) ?? '') ?? [];
        const alias = node.child('DefName')?.text ?? version ?? group;
        const fields = group ? ['GroupName', 'GroupVersion.Group', 'SchemeGroupVersion.Group'] : [];
        return fields.map((field) => [`${alias}.${field}`, `${group}.openshift.io`]);
      }
      const { targets = [], values = [] } = assignmentOf(node) ?? {};
      return targets.flatMap((target, at): [string, string][] => {
        const value = stringOf(values[at]) ?? '';
        return OPENSHIFT_GROUP.test(value) ? [[target.text, value]] : [];
      });
    });
  return new Map(pairs);
}

function callsAny({ nodes }: GoFunction, isWanted: (name: string) => boolean): boolean {
  return nodes.some((node) => isWanted(callOf(node)?.name ?? ''));
}

function looksAtKinds({ nodes }: GoFunction): boolean {
  return nodes.some(({ kind, text }) => kind === 'FieldName' && /^(?:Kind|APIResources)$/.test(text));
}

/** The group is compared, looked up, put in a `GroupVersion`, or handed to a function that tests it. */
function isTested({ parent }: GoNode, tests: (name: string) => boolean): boolean {
  if (parent?.kind === 'BinaryExp') return /^[=!]=$/.test(operatorOf(parent));
  if (parent && ['Case', 'IndexExpr', 'Element'].includes(parent.kind)) return true;
  const call = parent && callOf(parent.kind === 'Arguments' ? (parent.parent ?? parent) : parent);
  return call !== undefined && (tests(call.name) || /^(?:Contains|Has|HasSuffix|EqualFold)$/.test(call.name));
}

/** What a function calls its answer: its own name, and what it assigns and returns. */
function answerNames({ name, nodes }: GoFunction): string[] {
  const named = nodes.flatMap((node) => {
    const { targets = [], values = [] } = assignmentOf(node) ?? {};
    return node.kind === 'ReturnStatement' ? node.children : [...targets, ...values];
  });
  return [name, ...named.map(lastName)];
}

/** `hasOpenShiftRoutes` asks for the group that it will use, which is right. */
function standsForPlatform(group: string, answers: string[]): boolean {
  const feature = /^([a-z]+)\..*openshift/.exec(group)?.[1];
  const namesFeature = feature !== undefined && answers.some((name) => name.toLowerCase().includes(feature));
  return group === PLATFORM_GROUP || (answers.some((name) => NAMES_PLATFORM.test(name)) && !namesFeature);
}

export function findGroupChecks(functions: GoFunction[]): GroupCheck[] {
  const names = groupNames(functions);
  const byGroupsAlone = (each: GoFunction): boolean =>
    !looksAtKinds(each) && callsAny(each, (name) => LISTS_GROUPS.test(name));
  const helpers = new Set(functions.flatMap((each) => (each.name && byGroupsAlone(each) ? each.name : [])));
  const isHelper = (name: string): boolean => helpers.has(name);
  return functions.flatMap((each) => {
    if (!byGroupsAlone(each) && (looksAtKinds(each) || !callsAny(each, isHelper))) return [];
    const answers = answerNames(each).filter((name) => !names.has(name));
    const checks = each.nodes.flatMap((node) => {
      const isName = node.kind === 'VariableName' || node.kind === 'SelectorExpr';
      const written = (isName ? names.get(node.text) : stringOf(node)) ?? '';
      const group = written.replace(/\/.*/, '');
      return OPENSHIFT_GROUP.test(written) && isTested(node, isHelper) && standsForPlatform(group, answers)
        ? [{ at: node, group }]
        : [];
    });
    return checks.slice(0, 1);
  });
}
