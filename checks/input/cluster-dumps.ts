// A must-gather or an Insights archive holds thousands of files. A few dozen say how an update stands.

interface Layout {
  name: string;
  /** The folder, below the archive's root, that holds all that is read. */
  base: string;
  /** For each kind, the places where it may be. The first that exists is read; ClusterOperators come first. */
  kinds: string[][];
}

const LAYOUTS: Layout[] = [
  {
    name: 'a must-gather',
    base: 'cluster-scoped-resources',
    kinds: [
      ['config.openshift.io/clusteroperators.yaml', 'config.openshift.io/clusteroperators/*.yaml'],
      ['config.openshift.io/clusterversions.yaml', 'config.openshift.io/clusterversions/*.yaml'],
      ['machineconfiguration.openshift.io/machineconfigpools/*.yaml'],
      ['operator.openshift.io/consoles/cluster.yaml'],
    ],
  },
  {
    name: 'an Insights archive',
    base: 'config',
    kinds: [
      ['clusteroperator/*.json'],
      ['version.json'],
      ['machineconfigpools/*.json'],
      ['clusteroperator/operator.openshift.io/console/cluster.json'],
    ],
  },
];

type Entry = { name: string; isFolder: boolean };
type List = (folder: string) => Entry[] | Promise<Entry[]>;

/** The files at a path whose last step may be `*.<extension>`. Only folders that exist are listed. */
async function filesAt(list: List, folder: string, [step = '', ...rest]: string[]): Promise<string[]> {
  const names = (await list(folder)).filter(({ isFolder }) => isFolder === rest.length > 0).map(({ name }) => name);
  const found = names.filter((name) => (step.startsWith('*') ? name.endsWith(step.slice(1)) : name === step)).sort();
  if (rest.length === 0) return found.map((name) => folder + name);
  return found.length > 0 ? filesAt(list, `${folder}${step}/`, rest) : [];
}

/** The files that matter, if `folder` is the root of a must-gather or an Insights archive. */
export async function clusterDumpAt(
  list: List,
  folder: string,
  subfolders: string[],
): Promise<{ name: string; files: string[] } | undefined> {
  for (const { name, base, kinds } of LAYOUTS.filter((layout) => subfolders.includes(layout.base))) {
    const files: string[] = [];
    for (const places of kinds) {
      const found = await Promise.all(places.map((place) => filesAt(list, `${folder}${base}/`, place.split('/'))));
      files.push(...(found.find((each) => each.length > 0) ?? []));
      if (files.length === 0) break;
    }
    if (files.length > 0) return { name, files };
  }
  return undefined;
}

/** Insights leaves `apiVersion` and `kind` out of some objects, so the path has to say what they are. */
export function typeInInsights(path: string, text: string): { apiVersion: string; kind: string } | undefined {
  const apiVersion = 'config.openshift.io/v1';
  if (/(?:^|\/)config\/clusteroperator\/[^/]+\.json$/.test(path)) return { apiVersion, kind: 'ClusterOperator' };
  const isVersion = /(?:^|\/)version\.json$/.test(path) && text.includes('"clusterID"');
  return isVersion ? { apiVersion, kind: 'ClusterVersion' } : undefined;
}

/** A walk takes only the files of a must-gather that matter, so each counts as asked for. */
export function isInMustGather(path: string): boolean {
  return /(?:^|\/)cluster-scoped-resources\//.test(path);
}
