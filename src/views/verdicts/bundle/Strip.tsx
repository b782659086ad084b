import { Fragment, type JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Verdict } from '../../../../checks/index.ts';
import { Prose } from '../../parts/index.ts';
import { withoutBackticks } from '../../parts/prose-text.ts';

/** One answer for one release. The mark and the word say what the colour says. */
export interface Cell {
  tone?: Verdict['tone'];
  mark: string;
  word: string;
  reason: string;
}

export interface Column {
  release: string;
  /** The release that is the same code under another number. */
  twin?: string;
  /** One for each of the strip's titles. */
  cells: Cell[];
}

interface Props {
  label?: string;
  titles: string[];
  columns: Column[];
  /** The release of the reader's own cluster. */
  cluster?: string | null;
  onPick?(release: string | undefined): void;
}

/** The width decides between these, so that the bands are of equal length and no release is left alone on a line. */
const BAND_COUNTS = [1, 2, 3, 4];

/** Joins neighbouring releases that have the same answer for the same reason. */
function runsOf(columns: Column[], row: number): (Cell & { from: string; to: string })[] {
  const runs: ReturnType<typeof runsOf> = [];
  for (const { release, cells } of columns) {
    const cell = cells[row] as Cell;
    const last = runs.at(-1);
    if (last?.word === cell.word && last.reason === cell.reason) last.to = release;
    else runs.push({ ...cell, from: release, to: release });
  }
  return runs;
}

/** Each band gets the row titles, and the spare ones are clipped. */
function RowTitles({ titles }: Pick<Props, 'titles'>): JSX.Element {
  return (
    <div class="strip-titles" aria-hidden="true">
      {BAND_COUNTS.map((band) => (
        <div key={band} class="strip-column">
          <span />
          {titles.map((title) => (
            <span key={title}>{title}</span>
          ))}
        </div>
      ))}
    </div>
  );
}

function Reasons({ titles, columns }: Pick<Props, 'titles' | 'columns'>): JSX.Element {
  return (
    <dl class="strip-reasons">
      {titles.map((title, row) => (
        <Fragment key={title}>
          <dt>{title}</dt>
          {runsOf(columns, row).map(({ from, to, tone, word, reason }) => (
            <dd key={from}>
              <span class="badge" data-tone={tone}>
                {from === to ? from : `${from}–${to}`}: {word}
              </span>{' '}
              <Prose text={reason} />
            </dd>
          ))}
        </Fragment>
      ))}
    </dl>
  );
}

/** Each release is a radio button, so a tap or the arrow keys bring up the reasons of its cells. */
export function Strip({ label, titles, columns, cluster, onPick }: Props): JSX.Element {
  const group = useId();
  const [picked, setPicked] = useState<string>();
  const pick = (release?: string): void => {
    setPicked(release);
    onPick?.(release);
  };
  const shown = columns.filter(({ release }) => picked === undefined || release === picked);
  const twins = columns.find(({ twin }) => twin);
  const widths = BAND_COUNTS.map((bands) => `--in-${bands}: ${Math.ceil(columns.length / bands)}`);
  return (
    <div class="strip stack" style={[...widths, `--rows: ${titles.length + 1}`].join('; ')}>
      <div class="strip-grid" role="radiogroup" aria-label={label ?? 'OpenShift releases: choose one for its reasons'}>
        <RowTitles titles={titles} />
        {columns.map(({ release, cells }) => (
          <label
            key={release}
            class="strip-column"
            data-release={release}
            data-cluster={release === cluster || undefined}
          >
            <input
              type="radio"
              class="sr-only"
              name={group}
              checked={release === picked}
              aria-label={[release, ...cells.map(({ word }, row) => `${titles[row]}: ${word}`)].join('. ')}
              onChange={() => pick(release)}
            />
            <span class="strip-release">{release}</span>
            {cells.map(({ tone, mark, word, reason }, row) => (
              <span
                key={titles[row]}
                class="strip-cell"
                data-tone={tone}
                title={`${titles[row]}: ${word}. ${withoutBackticks(reason)}`}
              >
                {mark}
              </span>
            ))}
          </label>
        ))}
      </div>
      {twins && (
        <p class="strip-twins muted">
          {twins.release} and {twins.twin} are one release under two numbers.
        </p>
      )}
      <div aria-live="polite">
        <Reasons titles={titles} columns={shown} />
      </div>
      {picked && (
        <div>
          <button type="button" class="button" onClick={() => pick()}>
            Show the reasons for all releases
          </button>
        </div>
      )}
    </div>
  );
}
