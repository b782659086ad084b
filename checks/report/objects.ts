// What the command has to know of some files before it can say what to check.
import type { Input, ObjectRef } from '../index.ts';
import { identityOf } from '../input/identity.ts';
import { isUntyped } from '../input/manifests.ts';
import { readInputs } from '../input/read.ts';

const UNRENDERED = new Map<string, 'template' | 'patch'>([
  ['templated-manifest', 'template'],
  ['templated-crd', 'template'],
  ['kustomize-patch', 'patch'],
]);

export interface ObjectInFile {
  identity: string;
  ref: ObjectRef;
  start: number;
  end: number;
}

/** What stays the same from one version to the next. A ClusterServiceVersion's name changes with each release. */
export function lastingIdentityOf(object: ObjectRef | undefined): string[] {
  return object ? [object.kind, object.namespace, object.kind === 'ClusterServiceVersion' ? '' : object.name] : [];
}

export function objectsIn(input: Pick<Input, 'name' | 'text'>): ObjectInFile[] {
  const { manifests } = readInputs([{ name: input.name, text: input.text, discovered: true }]).workspace;
  return manifests.map((manifest) => ({
    identity: identityOf(manifest),
    ref: manifest.ref,
    start: manifest.span.start,
    end: manifest.span.end,
  }));
}

/** The files that hold a template or a kustomize patch, and so say nothing until they are rendered. */
export function unrenderedFiles(inputs: Input[]): Map<string, 'template' | 'patch'> {
  const { readings } = readInputs(inputs.map(({ name, text }) => ({ name, text, discovered: true })));
  return new Map(
    readings.flatMap(({ source, claims }) => {
      const kind = claims.map(({ code }) => UNRENDERED.get(code)).find(Boolean);
      return kind ? [[source.name, kind] as const] : [];
    }),
  );
}

/** A document in it was meant as a manifest, and does not parse or lacks its type. */
export function isUnreadable({ name, text }: Pick<Input, 'name' | 'text'>): boolean {
  return readInputs([{ name, text, discovered: true }]).readings.some(
    ({ faults, passages }) =>
      faults.length > 0 || passages.some(({ documents }) => documents.some(({ value }) => isUntyped(value))),
  );
}

/** The oldest OpenShift release that the files claim to support, and the fields that say so. */
export async function oldestClaimedRelease(
  inputs: Input[],
): Promise<{ release: string; fields: string[] } | undefined> {
  const { releasesClaimedBy } = await import('../platform/inventory/claimed-releases.ts');
  const claimed = releasesClaimedBy(readInputs(inputs).workspace);
  const [oldest] = claimed?.releases ?? [];
  const fields = claimed?.fields.map(({ name, text, at }) => `${name} ${text} in ${at.source.name}`) ?? [];
  return oldest && { release: oldest.openshift, fields };
}
