import { expect } from 'vitest';
import { applyFixes, check } from '../../checks/index.ts';

export const V = '// +kubebuilder:validation:';

/** A package with the kind `Widget`, whose spec has these fields. */
export function widget(fields, { more = '', onKind = '', onSpec = '', version = 'v1', imports = '' } = {}) {
  return `// +groupName=example.com
package ${version}

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	${imports}
)

${onSpec}
type WidgetSpec struct {
${fields}
}

${more}

// +kubebuilder:object:root=true
${onKind}
type Widget struct {
	metav1.TypeMeta \`json:",inline"\`
	metav1.ObjectMeta \`json:"metadata,omitempty"\`
	Spec WidgetSpec \`json:"spec,omitempty"\`
}
`;
}

/** `field('Size int32', '// +optional')` is that field with its tag, below its markers. */
export function field(declaration, ...markers) {
  const name = declaration.split(' ')[0].toLowerCase();
  return [...markers, `${declaration} \`json:"${name},omitempty"\``].map((line) => `\t${line}\n`).join('');
}

export const goFile = (text, more = {}) => ({ name: 'api/v1/types.go', text, ...more });

export function makefile(version, options = 'crd') {
  const text = `CONTROLLER_TOOLS_VERSION ?= ${version}\nmanifests:\n\t$(CONTROLLER_GEN) ${options} paths="./..."\n`;
  return { name: 'Makefile', text, discovered: true };
}

export async function judgeGo(text, ...others) {
  const inputs = [typeof text === 'string' ? goFile(text) : text, ...others];
  const report = await check(inputs);
  const verdict = report.verdicts.find((each) => each.type === 'crd' && 'generated' in each);
  const lineAt = ({ file, line }) =>
    inputs
      .find(({ name, role }) => name === file && !role)
      .text.split('\n')
      [line - 1].trim();
  return {
    ...report,
    inputs,
    verdict,
    spec: verdict?.generated?.spec.versions[0].schema.openAPIV3Schema.properties.spec,
    /** `<rule> <line's text>` for each error and warning. */
    found: report.findings
      .filter(({ severity }) => severity !== 'note')
      .map((each) => `${each.rule.split('/')[1]} ${lineAt(each)}`),
  };
}

export function crdFile({ generated }, more = {}) {
  return { name: 'config/crd/bases/widgets.json', text: JSON.stringify(generated, null, 2), ...more };
}

/** Each fix takes its finding away, and brings no error of the generator or the parser. */
export async function expectFixesToClear(inputs, { findings }) {
  const countOf = (all, ...rules) => all.filter(({ rule }) => rules.includes(rule)).length;
  const breakages = ['structural-crds/generator-fails', 'input/syntax'];
  for (const { rule, fixes } of findings) {
    for (const fix of fixes) {
      const fixed = new Map(applyFixes(inputs, [fix]).map((input) => [input.name, input]));
      const after = await check(inputs.map((input) => (input.role ? input : (fixed.get(input.name) ?? input))));
      expect(countOf(after.findings, rule), fix.title).toBeLessThan(countOf(findings, rule));
      expect(countOf(after.findings, ...breakages), fix.title).toBeLessThanOrEqual(countOf(findings, ...breakages));
    }
  }
}

export function withoutDescriptions(value, holdsFields = false) {
  if (Array.isArray(value)) return value.map((item) => withoutDescriptions(item));
  if (typeof value !== 'object' || value === null) return value;
  const kept = Object.entries(value).filter(([key]) => holdsFields || key !== 'description');
  return Object.fromEntries(
    kept.map(([key, item]) => [key, withoutDescriptions(item, !holdsFields && key === 'properties')]),
  );
}
