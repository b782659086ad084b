// What Go API types cost as they grow, and what Go without them pays.
import { check, type Input } from '../checks/index.ts';
import { median, RUNS } from './measure.ts';
import { printTable, ratio, whole } from './table.ts';

const TYPES_IN_A_KIND = 25;

function struct(name: string, next: string): string {
  return `// ${name} is a part of the spec.
// +kubebuilder:validation:XValidation:rule="self.size > 0 || self.name == '${name}'"
type ${name} struct {
	// +kubebuilder:validation:Pattern=\`^[a-z]+$\`
	// +kubebuilder:validation:MaxLength=63
	Name string \`json:"name"\`
	// +kubebuilder:default=1
	Size int32 \`json:"size,omitempty"\`
	Selector *metav1.LabelSelector \`json:"selector,omitempty"\`
	Next *${next} \`json:"next,omitempty"\`
}
`;
}

function kind(name: string, parts: string[]): string {
  return `type ${name} struct {
	metav1.TypeMeta \`json:",inline"\`
	metav1.ObjectMeta \`json:"metadata,omitempty"\`
${parts.map((part) => `\t${part} *${part} \`json:"${part.toLowerCase()},omitempty"\`\n`).join('')}}
`;
}

/** One package with this many structs, a file for each kind. */
function api(types: number, typesInAKind: number): Input[] {
  return Array.from({ length: types / typesInAKind }, (_, file) => {
    const parts = Array.from({ length: typesInAKind }, (_, at) => `Part${file}x${at}`);
    const structs = parts.map((part) => struct(part, 'string')).join('\n');
    return {
      name: `api/v1/kind${file}.go`,
      text: `// +groupName=example.com\npackage v1\n\n${structs}\n${kind(`Kind${file}`, parts)}`,
    };
  });
}

const controller = (index: number): Input => ({
  name: `internal/part${index}/controller.go`,
  text: `package part\n\n// +kubebuilder:rbac:groups=apps,resources=deployments,verbs=get\n${'func f() error {\n\treturn nil\n}\n'.repeat(300)}`,
  discovered: true,
});

/** The median for each workload. They take turns, so that a change in the machine's load falls on all. */
async function timed(...workloads: [inputs: Input[], verdicts: number][]): Promise<number[]> {
  const costs = workloads.map((): number[] => []);
  for (let run = 0; run <= RUNS; run++) {
    for (const [at, [inputs, verdicts]] of workloads.entries()) {
      const start = performance.now();
      const report = await check(inputs);
      costs[at]?.push(performance.now() - start);
      if (report.verdicts.length !== verdicts) throw new Error(`${report.verdicts.length} verdicts, not ${verdicts}.`);
    }
  }
  return costs.map((each) => median(each.slice(1)));
}

const controllers = Array.from({ length: 1000 }, (_, index) => controller(index));
const [withoutTypes = 0] = await timed([controllers, 0]);
const start = performance.now();
const { parser } = await import('@lezer/go');
const loading = performance.now() - start;
for (const { text } of controllers.slice(0, 100)) parser.parse(text);
const parsing = loading + (performance.now() - start - loading) * 10;

const manyKinds = await timed([api(250, TYPES_IN_A_KIND), 10], [api(2500, TYPES_IN_A_KIND), 100]);
const oneKind = await timed([api(250, 250), 1], [api(2500, 2500), 1]);
const growth =
  ([few = 0, many = 0]: number[]) =>
  (): string[] => [`${whole(many)} ms`, `250 types: ${whole(few)} ms`, ratio(many / few, 12), '12'];

printTable(
  ['Go API types', 'Measured', 'Against', 'Ratio', 'Goal'],
  [
    ['2,500 types in 100 kinds', growth(manyKinds)],
    ['2,500 types in one kind', growth(oneKind)],
    [
      '1,000 Go files without API types',
      () => [
        `${whole(withoutTypes)} ms`,
        `Parsing them: ${whole(parsing)} ms`,
        ratio(withoutTypes / parsing, 0.1),
        '0.1',
      ],
    ],
  ],
);
