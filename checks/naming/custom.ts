/** The custom: drop a leading `cluster-` and a trailing `-operator`. */
export function customaryName(name: string): string {
  return name.replace(/^cluster-(?=.)/, '').replace(/(?<=.)-operator$/, '');
}

export function hasAffix(name: string): boolean {
  return customaryName(name) !== name;
}
