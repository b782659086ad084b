import { Fragment, type JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Prose } from '../../parts/index.ts';
import { type ReleaseAnswer, ROWS, runsOf } from './rows.ts';

const FEWEST_IN_A_BAND = 4;

/** The releases wrap into as many bands as the width needs. Each band gets the row titles; the spare ones are clipped. */
function RowTitles({ releases }: { releases: number }): JSX.Element {
  return (
    <div class="strip-titles" aria-hidden="true">
      {Array.from({ length: Math.ceil(releases / FEWEST_IN_A_BAND) }, (_, band) => (
        <div key={band} class="strip-column">
          <span />
          {ROWS.map(({ title }) => (
            <span key={title}>{title}</span>
          ))}
        </div>
      ))}
    </div>
  );
}

function Reasons({ releases }: { releases: ReleaseAnswer[] }): JSX.Element {
  return (
    <dl class="strip-reasons">
      {ROWS.map(({ title, cellOf }) => (
        <Fragment key={title}>
          <dt>{title}</dt>
          {runsOf(releases, cellOf).map(({ from, to, tone, word, reason }) => (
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

/** Each release is a radio button, so a tap or the arrow keys bring up the reasons of its three cells. */
export function ReleaseStrip({
  releases,
  cluster,
}: {
  releases: ReleaseAnswer[];
  cluster?: string | null;
}): JSX.Element {
  const group = useId();
  const [picked, setPicked] = useState<string>();
  const shown = releases.filter(({ release }) => picked === undefined || release === picked);
  return (
    <div class="strip stack">
      <div class="strip-grid" role="radiogroup" aria-label="OpenShift releases: choose one for its reasons">
        <RowTitles releases={releases.length} />
        {releases.map((each) => (
          <label key={each.release} class="strip-column" data-cluster={each.release === cluster || undefined}>
            <input
              type="radio"
              class="sr-only"
              name={group}
              checked={each.release === picked}
              aria-label={[each.release, ...ROWS.map(({ title, cellOf }) => `${title}: ${cellOf(each).word}`)].join(
                '. ',
              )}
              onChange={() => setPicked(each.release)}
            />
            <span class="strip-release">{each.release}</span>
            {ROWS.map(({ title, cellOf }) => {
              const { tone, mark, word, reason } = cellOf(each);
              return (
                <span
                  key={title}
                  class="strip-cell"
                  data-tone={tone}
                  title={`${title}: ${word}. ${reason.replaceAll('`', '')}`}
                >
                  {mark}
                </span>
              );
            })}
          </label>
        ))}
      </div>
      <div aria-live="polite">
        <Reasons releases={shown} />
      </div>
      {picked && (
        <div>
          <button type="button" class="button" onClick={() => setPicked(undefined)}>
            Show the reasons for all releases
          </button>
        </div>
      )}
    </div>
  );
}
