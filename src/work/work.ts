import type { Finding, Input, Options, Role } from '../../checks/index.ts';
import type { Omitted } from '../../checks/report/share/omitted.ts';

/** What the reader has in the validator. Share links and drafts store exactly this. */
export interface Work {
  inputs: Input[];
  options: Pick<Options, 'applier' | 'force' | 'fieldManager' | 'release'>;
  /** What the share link that it came in left out. Empty if the link only put placeholders in. */
  omitted?: Omitted;
}

export interface Preset extends Work {
  label: string;
}

export const BLANK: Work = { inputs: [{ name: 'paste', text: '' }], options: {} };

export function isBlank({ inputs }: Work): boolean {
  return inputs.every((input) => !/\S/.test(input.text));
}

/** Fixes address a file by name, so two inputs of one role never share one. */
function freeName({ name, role }: Input, isTaken: (key: string) => boolean): string {
  let free = name;
  for (let copy = 2; isTaken(keyOf({ name: free, role })); copy++) free = name.replace(/(\.\w+)?$/, `-${copy}$1`);
  return free;
}

export function keyOf({ name, role }: Pick<Input, 'name' | 'role'>): string {
  return `${role ?? ''}:${name}`;
}

export function withInput(work: Work, index: number, change: Partial<Input>): Work {
  const isTaken = (key: string): boolean => work.inputs.some((other, at) => at !== index && keyOf(other) === key);
  const changed = (input: Input): Input => ('text' in change ? input : { ...input, name: freeName(input, isTaken) });
  return { ...work, inputs: work.inputs.map((input, at) => (at === index ? changed({ ...input, ...change }) : input)) };
}

export function withAdded(work: Work, added: Input[]): Work {
  const taken = new Set(work.inputs.map(keyOf));
  const named = added.map((input) => {
    const free = { ...input, name: freeName(input, (key) => taken.has(key)) };
    taken.add(keyOf(free));
    return free;
  });
  return { ...work, inputs: [...work.inputs, ...named] };
}

const folderOf = ({ name, role, discovered }: Input): string | undefined =>
  discovered ? keyOf({ name: name.split('/')[0] ?? '', role }) : undefined;

/** A file or a folder that is opened again takes the place of its earlier copy. */
export function withOpened(work: Work, opened: Input[]): Work {
  const [keys, folders] = [new Set(opened.map(keyOf)), new Set(opened.flatMap((input) => folderOf(input) ?? []))];
  const inputs = work.inputs.filter((input) => !keys.has(keyOf(input)) && !folders.has(folderOf(input) ?? ''));
  return withAdded({ ...work, inputs }, opened);
}

export function pasted(text: string, role?: Role): Input {
  return role ? { name: 'old', text, role } : { name: 'paste', text };
}

/** Old becomes new, and new becomes old. Undefined if there is no one old version. */
export function swapped(work: Work): Work | undefined {
  const older = work.inputs.filter((input) => input.role);
  const { role, revision } = older[0] ?? {};
  if (!role || older.some((input) => input.role !== role || input.revision !== revision)) return undefined;
  const inputs = work.inputs.map(({ role: was, revision: _, name, ...input }) =>
    was ? { ...input, name: name.replace(/^(?:previous|live)\//, '') } : { ...input, name, role },
  );
  return { ...work, inputs };
}

export function isIn(finding: Finding, input: Input): boolean {
  return finding.file === input.name && finding.role === input.role;
}
