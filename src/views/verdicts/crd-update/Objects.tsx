import type { JSX } from 'preact';
import { code, count, list } from '../../../../checks/core/api.ts';
import type { CrdUpdateVerdict, UpdatedObject } from '../../../../checks/structural-crds/verdict.ts';
import { Evidence, Fold, Paged, Prose, Scroller } from '../../parts/index.ts';

/** What the update can do to an existing object, worst first. */
const FATES: [string, (object: UpdatedObject) => boolean][] = [
  ['will lose data', ({ lost }) => lost.length > 0],
  ['cannot be edited', ({ editable }) => editable === false],
  ['cannot be edited in every version', ({ editable, refusedAs }) => editable === true && refusedAs.length > 0],
  ['can be edited, but not created again', ({ editable, faults }) => editable === true && faults.length > 0],
  ['can stop an upgrade under OLM', ({ stopsOlm }) => stopsOlm],
  ['cannot be judged', ({ editable }) => editable === null],
];

function fatesOf(object: UpdatedObject): string[] {
  return FATES.flatMap(([words, holds]) => (holds(object) ? words : []));
}

function ObjectRow({ object }: { object: UpdatedObject }): JSX.Element {
  const { object: ref, lost, faults, refusedAs, read } = object;
  const name = [ref.namespace, ref.name].filter(Boolean).join('/');
  const lines = [
    ...(lost.length > 0 ? [`It loses ${list(lost.map(code))}.`] : []),
    ...faults,
    ...(refusedAs.length > 0 ? [`An edit is refused as ${list(refusedAs.map(code), 'or')}.`] : []),
  ];
  return (
    <Fold summary={<Prose text={`${code(name)} ${list(fatesOf(object))}`} />}>
      <Evidence lines={lines} />
      {read && (
        <Scroller label={`What a read of ${name} returns`}>
          <pre class="update-object">{JSON.stringify(read, null, 2)}</pre>
        </Scroller>
      )}
    </Fold>
  );
}

export function Objects({ verdict: { objects, changes, command } }: { verdict: CrdUpdateVerdict }): JSX.Element | null {
  if (objects.length === 0) {
    if (changes.every(({ effect }) => effect === 'safe')) return null;
    return (
      <p class="muted">
        To see which objects it hits, add the output of <code>{command}</code> as a live input.
      </p>
    );
  }
  const hit = objects.filter((object) => fatesOf(object).length > 0);
  const tallies = FATES.flatMap(([words, holds]) =>
    objects.some(holds) ? `${objects.filter(holds).length} ${words}` : [],
  );
  return (
    <div class="update-objects">
      <p>
        <strong>{count(objects.length, 'given object')}:</strong>{' '}
        {hit.length > 0
          ? list(tallies)
          : `${objects.length > 1 ? 'each' : 'it'} keeps its data, and the API server accepts edits of it`}
        .
      </p>
      <Paged items={hit} size={8}>
        {(object, index) => <ObjectRow key={index} object={object} />}
      </Paged>
    </div>
  );
}
