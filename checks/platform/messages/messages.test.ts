import { describe, expect, it } from 'vitest';
import { ESCAPES, MARGINS, WRAPS } from '../../../tests/support/messages.ts';
import { Source, textOf } from '../../core/source.ts';
import { causesIn } from './causes.ts';
import { says } from './pattern.ts';
import { readSentences } from './sentences.ts';
import { unknownFieldsIn } from './unknown-fields.ts';

const paste = (text) => new Source({ name: 'paste', text }, 0).span(0, text.length);

const NO_TYPE = 'spec.validation.openAPIV3Schema.properties[spec].properties[limits].type';
const CRD = `CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: [${NO_TYPE}: Required value: must not be empty for specified object fields, metadata.labels: Invalid value: "openshift.io/run-level-": name part must consist of alphanumeric characters]`;
const SELECTOR =
  'Deployment.apps "web" is invalid: spec.selector: Invalid value: v1.LabelSelector{MatchLabels:map[string]string{"app":"web"}, MatchExpressions:[]v1.LabelSelectorRequirement(nil)}: field is immutable';
const UNMET = 'CSV version requirement not met: minKubeVersion (1.27.0) > server version (v1.25.4+a34b9e9)';
const TABLE = [
  { pattern: /minKubeVersion \(([^\s)]{1,80})\) > server version \((\S{1,80})\)/, explain: ({ groups }) => groups },
];

function* formsOf(text, wrap) {
  for (let width = 30; width <= 120; width++) {
    for (const margin of Object.values(MARGINS)) yield margin(wrap(text, width));
    for (const escaped of Object.values(ESCAPES)) yield* [escaped(wrap(text, width)), wrap(escaped(text), width)];
  }
}

describe.each(Object.entries(WRAPS))('wrapped %s', (_, wrap) => {
  const misread = (text, isRight) => [...formsOf(text, wrap)].filter((form) => !isRight(paste(form))).slice(0, 3);

  it('a list of causes is read', () => {
    const isRight = (span) => {
      const [first, second, third] = causesIn(span);
      return (
        first?.field === NO_TYPE &&
        first.subject?.name === 'widgets.example.com' &&
        first.subject.kind === 'CustomResourceDefinition' &&
        says(first.said, /^Required value: must not be empty for specified object fields$/) &&
        second?.value === 'openshift.io/run-level-' &&
        says(second.detail, /^name part must consist of alphanumeric characters/) &&
        !third
      );
    };
    expect(misread(CRD, isRight)).toEqual([]);
  });

  it('a Go value is told from the detail', () => {
    expect(misread(SELECTOR, (span) => says(causesIn(span)[0]?.detail ?? '', /^field is immutable/))).toEqual([]);
  });

  it('a sentence is found, with its groups', () => {
    const isRight = (span) => readSentences(span, TABLE)[0]?.meaning.join() === '1.27.0,v1.25.4+a34b9e9';
    expect(misread(UNMET, isRight)).toEqual([]);
  });
});

it('keeps positions', () => {
  const table = [{ pattern: /kind "(\w{1,9})" is gone/, explain: (match) => textOf(match.spanOf(1)) }];
  const [found] = readSentences(paste('> so the kind\n>   \\"Widget\\" is\n> gone now'), table);
  expect([textOf(found.at), found.meaning]).toEqual(['kind\n>   \\"Widget\\" is\n> gone', 'Widget']);
});

it.each([
  [
    'kubectl',
    `Error from server (Invalid): error when creating "a.yaml": ${SELECTOR}\nError from server (NotFound): no`,
  ],
  [
    'helm',
    `Error: UPGRADE FAILED: cannot patch "web" with kind Deployment: ${SELECTOR} && cannot patch "b" with kind Job`,
  ],
  ['argo-cd', `one or more objects failed to apply, reason: ${SELECTOR} (retried 5 times).`],
  ['controller-runtime', `ERROR\tReconciler error\t{"name": "web", "error": ${JSON.stringify(SELECTOR)}, "id": "7"}`],
  [
    'controller-runtime',
    `E0301 10:15:00.1 1 controller.go:3] "Reconciler error" err=${JSON.stringify(SELECTOR)} a="b"`,
  ],
  ['olm', `message: 'install strategy failed: ${SELECTOR.replace(' is ', '\n  is ')}'`],
  ['olm', `message: "install strategy failed: ${JSON.stringify(SELECTOR).slice(1).replace(' is ', '\\\n  \\ is ')}`],
])('takes the answer out of the words of %s', (client, text) => {
  expect(causesIn(paste(text))).toMatchObject([
    { client, subject: { kind: 'Deployment', group: 'apps', name: 'web' }, detail: 'field is immutable' },
  ]);
});

it.each([
  'Widget in version "v1" cannot be handled as a Widget: strict decoding error: unknown field "spec.ports[0].nmae"',
  'error validating data: ValidationError(Widget.spec.ports[0]): unknown field "nmae" in com.example.v1.Widget.spec.ports',
  'failed to create typed patch object (ns/a; example.com/v1, Kind=Widget): .spec.ports[0].nmae: field not declared in schema',
])('reads the unknown field of %s', (text) => {
  expect(unknownFieldsIn(paste(text))).toMatchObject([{ field: 'spec.ports[0].nmae', subject: { kind: 'Widget' } }]);
});
