import type { JSX } from 'preact';
import { LineLink, Paged, Path, Prose } from '../../views/parts/index.ts';
import type { Place } from '../../views/parts/LineLink.tsx';

export interface Entry extends Place {
  reason: string;
}

/** A titled list of lines, each with what became of it. */
export function Entries({ title, entries }: { title: string; entries: Entry[] }): JSX.Element | null {
  if (entries.length === 0) return null;
  // One long line can hold several parts with the same reason.
  const distinct = new Map(
    entries.map((entry) => [[entry.role, entry.file, entry.line, entry.reason].join('\n'), entry]),
  );
  return (
    <div>
      <p class="eyebrow">{title}</p>
      <Paged items={[...distinct.values()]}>
        {({ file, role, line, reason }) => (
          <p>
            <LineLink file={file} role={role} line={line}>
              <Path text={`${file}:${line}`} />
            </LineLink>{' '}
            <Prose text={reason} />
          </p>
        )}
      </Paged>
    </div>
  );
}
