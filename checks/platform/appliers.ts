// What writes a manifest to a cluster. A new applier is one entry here and one model in `label-removal/model/appliers/`.
// This file imports nothing, so that every layer can take the ids from it.

/** One entry of an object's `metadata.managedFields`. */
export interface FieldManager {
  manager: string;
  operation: string;
}

export interface KnownManager extends FieldManager {
  /** The product that writes under this name, where it is not the applier itself. */
  product?: string;
}

/** What the inventory knows of one object and of what lies around it. */
export interface Clues {
  labels: Readonly<Record<string, unknown>>;
  annotations: Readonly<Record<string, unknown>>;
  /** The path in the document's `# Source:` comment. */
  renderedFrom?: string;
  isBeside(fileName: string): boolean;
  /** It is a ClusterServiceVersion, or lies in the bundle of one. */
  isInBundle: boolean;
  /** That bundle has a `metadata/annotations.yaml`, which no release has. */
  hasBundleMetadata?: boolean;
  live?: Pick<Clues, 'labels' | 'annotations'> & { managers: readonly FieldManager[] };
}

/** Completes "… applies it, because", or gives nothing. */
type Evidence = (clues: Clues) => string | false | undefined;

export interface ApplierEntry {
  id: string;
  /** In a sentence. */
  name: string;
  /** On a tile or in a menu. */
  label: string;
  /** The options of `check` that change its answer. */
  options: readonly ('force' | 'fieldManager')[];
  /** It gives a manifest without a namespace that of its install. */
  fillsNamespace?: boolean;
  /** It writes a CRD's whole `spec`, so a field that the manifest leaves out is reset. */
  replacesSpec?: boolean;
  /** It copies the manifest into the last-applied annotation. */
  writesLastApplied?: boolean;
  isServerSide?: boolean;
  /** It applies only the manifests whose annotations name the cluster's profile. */
  selectsByProfile?: boolean;
  installsBundles?: boolean;
  /** Shows how the manifest is shipped, whatever has written to the live object. */
  shippedAs?: Evidence;
  managers: readonly KnownManager[];
  /** Left by the applier, and often copied from its output. Any manager that we know outweighs them. */
  marks?: Evidence;
}

export const CAPABILITY = 'capability.openshift.io/name';

/** An instruction to the cluster-version operator, which reads it from the manifest and never from the cluster. */
export function isReleaseAnnotation(key: string): boolean {
  return /^(?:(?:in|ex)clude\.release\.openshift\.io\/[\w.-]*|release\.openshift\.io\/(?:feature-set|feature-gate|major-version|create-only|delete)|capability\.openshift\.io\/name)$/.test(
    key,
  );
}

function inRelease({ annotations, isBeside, isInBundle, hasBundleMetadata }: Clues): string | false {
  // Published bundles hold files that were copied from a release, annotations and all.
  if (isInBundle && hasBundleMetadata) return false;
  // Operators outside the release use the capability annotation too.
  const annotation = Object.keys(annotations).find((key) => isReleaseAnnotation(key) && key !== CAPABILITY);
  if (annotation) return `the manifest has the annotation \`${annotation}\``;
  return isBeside('image-references') && 'an `image-references` file is beside the manifest';
}

function helmMarks({ labels, annotations, renderedFrom, live }: Clues): string | false {
  const release = 'meta.helm.sh/release-name';
  if (live?.annotations[release] !== undefined) return `the live object has the annotation \`${release}\``;
  if (annotations[release] !== undefined) return `the manifest has the annotation \`${release}\``;
  if (/\/(?:templates|crds)\//.test(renderedFrom ?? '')) return "the manifest has Helm's `# Source:` line";
  const managedBy = 'app.kubernetes.io/managed-by';
  return labels[managedBy] === 'Helm' && `the manifest has the label \`${managedBy}: Helm\``;
}

const FLUX_OWNER = 'kustomize.toolkit.fluxcd.io/name';

const TABLE = [
  {
    id: 'cvo',
    name: 'the cluster-version operator (CVO)',
    label: 'Cluster-version operator',
    options: [],
    replacesSpec: true,
    selectsByProfile: true,
    shippedAs: inRelease,
    managers: [{ manager: 'cluster-version-operator', operation: 'Update' }],
  },
  // It writes under each operator's own name, so nothing shows it.
  { id: 'library-go', name: 'library-go', label: 'library-go', options: [], replacesSpec: true, managers: [] },
  {
    id: 'client-side',
    name: 'client-side apply',
    label: 'Client-side apply',
    writesLastApplied: true,
    options: ['fieldManager'],
    managers: [
      { manager: 'kubectl-client-side-apply', operation: 'Update' },
      { manager: 'argocd-controller', operation: 'Update', product: 'Argo CD' },
      { manager: 'argocd-application-controller', operation: 'Update', product: 'Argo CD' },
    ],
  },
  {
    id: 'server-side',
    name: 'server-side apply',
    label: 'Server-side apply',
    isServerSide: true,
    options: ['force', 'fieldManager'],
    managers: [
      { manager: 'kubectl', operation: 'Apply' },
      { manager: 'argocd-controller', operation: 'Apply', product: 'Argo CD' },
      { manager: 'kustomize-controller', operation: 'Apply', product: 'Flux' },
    ],
    marks: ({ live }) => live?.labels[FLUX_OWNER] !== undefined && `the live object has Flux's label \`${FLUX_OWNER}\``,
  },
  {
    id: 'olm',
    name: 'Operator Lifecycle Manager (OLM)',
    label: 'Operator Lifecycle Manager',
    options: [],
    fillsNamespace: true,
    installsBundles: true,
    shippedAs: ({ isInBundle }) => isInBundle && 'the manifest is part of an operator bundle',
    // Its managers also write to objects that it does not apply, such as Namespaces.
    managers: [],
    marks: ({ live }) => live?.labels['olm.managed'] === 'true' && 'the live object has the label `olm.managed`',
  },
  {
    id: 'helm',
    name: 'Helm',
    label: 'Helm 3',
    fillsNamespace: true,
    options: [],
    managers: [
      { manager: 'helm', operation: 'Update' },
      { manager: 'helm-controller', operation: 'Update', product: 'Flux' },
    ],
    marks: helmMarks,
  },
  {
    id: 'helm-server-side',
    name: 'server-side Helm 4',
    label: 'Helm 4',
    isServerSide: true,
    fillsNamespace: true,
    options: ['force'],
    managers: [
      { manager: 'helm', operation: 'Apply' },
      { manager: 'helm-controller', operation: 'Apply', product: 'Flux' },
    ],
  },
] as const satisfies readonly ApplierEntry[];

export type Applier = (typeof TABLE)[number]['id'];

const APPLIER_TABLE: readonly (ApplierEntry & { id: Applier })[] = TABLE;

export const APPLIERS: readonly Applier[] = TABLE.map(({ id }) => id);

export function perApplier<Value>(workOut: (applier: Applier) => Value): Record<Applier, Value> {
  return Object.fromEntries(APPLIERS.map((applier) => [applier, workOut(applier)])) as Record<Applier, Value>;
}

export function applierEntry(applier: Applier): ApplierEntry {
  return APPLIER_TABLE[APPLIERS.indexOf(applier)] as ApplierEntry;
}

const MANAGERS = APPLIER_TABLE.flatMap(({ id, managers }) => managers.map((known) => ({ ...known, applier: id })));

/** The applier that a `managedFields` entry stands for. */
export function knownManager({ manager, operation }: FieldManager): (KnownManager & { applier: Applier }) | undefined {
  return MANAGERS.find((each) => each.manager === manager && each.operation === (operation || 'Update'));
}

export interface ShownApplier {
  applier: Applier;
  /** Completes "… applies it, because". */
  evidence: string;
}

function firstShownBy(kind: 'shippedAs' | 'marks', clues: Clues): ShownApplier | undefined {
  const shown = APPLIER_TABLE.map((entry) => ({ applier: entry.id, evidence: entry[kind]?.(clues) || '' }));
  return shown.find(({ evidence }) => evidence);
}

/** What the evidence shows: how it is shipped, else the live object's managers, else the marks on it. */
export function applierShownBy(clues: Clues): ShownApplier | undefined {
  const shipped = firstShownBy('shippedAs', clues);
  if (shipped) return shipped;
  const managers = clues.live?.managers ?? [];
  const known = managers.flatMap((manager) => knownManager(manager) ?? []);
  const [first] = known;
  if (!first) return firstShownBy('marks', clues);
  // An entry outlives its tool: a server-side manager that we do not know may have taken the object over.
  const mayBeTakenOver = first.operation !== 'Apply' && managers.some(({ operation }) => operation === 'Apply');
  if (mayBeTakenOver || known.some(({ applier }) => applier !== first.applier)) return undefined;
  const product = first.product ? ` (${first.product})` : '';
  return { applier: first.applier, evidence: `the live object is managed by \`${first.manager}\`${product}` };
}
