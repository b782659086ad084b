import type { Input } from '../../../checks/index.ts';
import { objectsIn } from '../../../checks/report/objects.ts';
import { withoutObjects } from './since.ts';

const KIND = /\bkind["']?: *["']?([A-Z]\w+)/g;

function kindsIn(text: string): string[] {
  return [...text.matchAll(KIND)].map(([, kind = '']) => kind);
}

/** An old custom resource stands for one that clusters hold. One that the repository has since deleted does not. */
export function withoutDeletedSamples(history: Input[], today: Input[]): Input[] {
  if (history.length === 0) return history;
  const crds = today.filter(({ text }) => text.includes('openAPIV3Schema'));
  const kinds = new Set(crds.flatMap(({ text }) => kindsIn(text)));
  for (const kind of ['CustomResourceDefinition', 'ClusterServiceVersion']) kinds.delete(kind);
  if (kinds.size === 0) return history;
  // A CRD names its own kind once. Most of a history's bytes are such files, and need no parsing here.
  const mayHoldSample = ({ text }: Input): boolean => {
    const named = kindsIn(text);
    return (
      named.filter((kind) => kinds.has(kind)).length >
      named.filter((kind) => kind === 'CustomResourceDefinition').length
    );
  };
  const remaining = new Set(
    today
      .filter(mayHoldSample)
      .flatMap(objectsIn)
      .map(({ identity }) => identity),
  );
  return history.map((version) => {
    const deleted = mayHoldSample(version)
      ? objectsIn(version).filter(({ ref, identity }) => kinds.has(ref.kind) && !remaining.has(identity))
      : [];
    return { ...version, text: withoutObjects(version.text, deleted) };
  });
}
