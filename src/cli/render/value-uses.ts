// Follows a chart's value through its templates, to the fields that it ends up in.
import { groupBy } from '../../../checks/core/api.ts';
import { linesOf } from '../../../checks/report/text-lines.ts';
import type { Template } from './chart.ts';
import { isStatement } from './compared-lines.ts';
import { fieldAt, pathsOf } from './outline.ts';
import { type Action, actionsIn, definitionOf } from './template-actions.ts';

export interface Step {
  template: Template;
  action: Action;
}

/** One way from a value to a field. The first step reads the value, and the last is in the object's template. */
export interface Use {
  steps: Step[];
  field: string[];
}

const VALUE = /\.Values\b((?:\.\w+)*)/g;
const INDEX = /\bindex\s+(\S*\.Values[\w.]*)((?:\s+"[^"]*")+)/g;
const ASSIGNED = /^(\$\w+(?:\s*,\s*\$\w+)?)\s*:?=/;
/** A variable or the dot, with the first field that is taken from it. */
const OPERAND = /(?<![\w)$.])(?:(\$\w+)(?:\.(\w+))?|\.(\w*))/g;
const INCLUDED = /\b(?:include|template)\s+"([^"]+)"/g;

/** The keys below `.Values` that an action names. */
function keysIn(text: string): string[][] {
  const indexed = Array.from(text.matchAll(INDEX), ([, from = '', quoted = '']) => [
    ...(keysIn(from)[0] ?? []),
    ...Array.from(quoted.matchAll(/"([^"]*)"/g), ([, step = '']) => step),
  ]);
  const dotted = Array.from(text.replace(INDEX, '').matchAll(VALUE), ([, steps = '']) => steps.split('.').slice(1));
  return [...indexed, ...dotted];
}

/** Those of the keys in the text that are this one, or lie above or below it. */
export function keysReadIn(text: string, key: string[]): string[][] {
  return keysIn(text).filter((read) => read.every((step, depth) => step === (key[depth] ?? step)));
}

function setsDot({ keyword }: Action): boolean {
  return /(?:with|range)$/.test(keyword);
}

/** Whether `later` takes the key from a variable or the dot that `setter` has set. */
function takesFrom(setter: Action, later: Action, key: string[]): boolean {
  const variables = ASSIGNED.exec(setter.text)?.[1]?.split(/\s*,\s*/) ?? [];
  const hasItsDot = later.before.findLast(({ action, holds }) => holds && setsDot(action))?.action === setter;
  if (later.start <= setter.start || definitionOf(later.before) !== definitionOf(setter.before)) return false;
  return [...later.text.replace(ASSIGNED, '').matchAll(OPERAND)].some(([, variable, ofVariable, ofDot]) => {
    const field = ofVariable ?? ofDot;
    return (variable ? variables.includes(variable) : hasItsDot) && (!field || key.includes(field));
  });
}

/** Gives the field that an action prints into. For a condition, that is the first one in its block. */
function fieldFinder({ text }: Template): (action: Action) => string[] {
  const lines = linesOf(text);
  const paths = pathsOf(lines);
  return ({ line, before }) => {
    const top = before.find(({ action }) => action.keyword === 'define')?.action.line ?? 0;
    const printed = lines.findIndex((each, index) => index >= line && isStatement(each));
    return printed < 0 ? [] : fieldAt(paths.slice(top), printed - top);
  };
}

/** Gives the uses of a value, by its key. */
export function useFinder(templates: Template[]): (key: string[]) => Use[] {
  const fieldFinders = new Map(templates.map((template) => [template, fieldFinder(template)]));
  const all = templates.flatMap((template) => actionsIn(template.text).map((action) => ({ template, action })));
  const byTemplate = groupBy(all, ({ template }) => template);
  const inclusions = groupBy(
    all.flatMap((step) => Array.from(step.action.text.matchAll(INCLUDED), ([, name]) => ({ name, step }))),
    ({ name }) => name,
  );

  function usesFrom(reader: Step, key: string[]): Use[] {
    const seen = new Set<Step>();
    function follow(step: Step, earlier: Use): Use[] {
      if (seen.has(step)) return [];
      seen.add(step);
      const { template, action } = step;
      const steps = [...earlier.steps, step];
      const isSetter = setsDot(action) || ASSIGNED.test(action.text);
      const takers = isSetter ? byTemplate.get(template)?.filter((later) => takesFrom(action, later.action, key)) : [];
      const taken = (takers ?? []).flatMap((taker) => follow(taker, { ...earlier, steps }));
      // A condition on a whole map says nothing about one key in it.
      const isOnMap = step === reader && keysReadIn(action.text, key).every(({ length }) => length < key.length);
      if (action.keyword === '' ? isSetter : isOnMap) return taken;
      const use = { steps, field: [...(fieldFinders.get(template)?.(action) ?? []), ...earlier.field] };
      const definition = definitionOf(action.before);
      if (definition === undefined) return [...taken, use];
      return [...taken, ...(inclusions.get(definition) ?? []).flatMap((each) => follow(each.step, use))];
    }
    return follow(reader, { steps: [], field: [] });
  }

  return (key) => all.flatMap((step) => (keysReadIn(step.action.text, key).length > 0 ? usesFrom(step, key) : []));
}
