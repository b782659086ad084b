export const CUSTOM = 'By custom a ClusterOperator’s name drops a leading `cluster-` and a trailing `-operator`';

export function customaryName(name: string): string {
  return name.replace(/^cluster-(?=.)/, '').replace(/(?<=.)-operator$/, '');
}

export function hasAffix(name: string): boolean {
  return customaryName(name) !== name;
}
