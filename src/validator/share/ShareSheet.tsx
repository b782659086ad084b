import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { count } from '../../../checks/core/api.ts';
import type { Input } from '../../../checks/index.ts';
import { describeOmitted, lacksResults } from '../../../checks/report/share/omitted.ts';
import { PLACEHOLDER } from '../../../checks/report/share/placeholders.ts';
import { Icon, Paged, Prose, Scroller } from '../../views/parts/index.ts';
import { LONGEST_SAFE_LINK } from '../../work/link.ts';
import { CommentBox, CopyBox, openSheet } from './dialogs.tsx';
import type { Shared } from './prepare.ts';

interface Purpose {
  asComment: boolean;
  /** The inputs are one of the site's examples, so there is nothing to hide. */
  isPublic: boolean;
}

const EXTENTS = {
  needed: ['All that the result needs.', 'Values and text that it neither shows nor depends on become placeholders.'],
  shorter: ['A shorter link.', 'It leaves out more, and says what.'],
  whole: ['All the text.', 'Only Secrets’ data, and what is named or shaped like a password or a token, is replaced.'],
} as const;
type Extent = keyof typeof EXTENTS;

function CarriedText({ inputs }: { inputs: Input[] }): JSX.Element {
  const lines = inputs.flatMap(({ name, text }) => [
    { isName: true, text: name },
    ...text
      .trimEnd()
      .split(/\r?\n/)
      .map((line) => ({ isName: false, text: line })),
  ]);
  const draw = (shown: typeof lines): JSX.Element => (
    <Scroller label="What the link carries">
      <pre class="carried">
        {shown.map(({ isName, text }, index) => (
          <span key={index} class={isName ? 'carried-name' : undefined}>
            {text.split(PLACEHOLDER).map((part, at) => (at % 2 === 1 ? <i key={at}>{part}</i> : part))}
            {'\n'}
          </span>
        ))}
      </pre>
    </Scroller>
  );
  return <Paged items={lines} size={400} wrap={draw} />;
}

function Links({ shared, asComment, isPublic }: Purpose & { shared: Shared }): JSX.Element {
  const [extent, setExtent] = useState<Extent>(isPublic ? 'whole' : 'needed');
  const { link, inputs, omitted, comment } = shared[extent] ?? shared.needed;
  const lacks = describeOmitted(omitted).join(' ');
  return (
    <>
      {asComment ? <CommentBox comment={comment} /> : <CopyBox rows={3} choices={[['Copy link', link]]} />}
      {link.length > LONGEST_SAFE_LINK && (
        <p class="notice" data-tone="caution">
          At {link.length.toLocaleString('en')} characters this link is too long for many trackers, which may cut it.{' '}
          {shared.shorter && extent !== 'shorter' ? 'Choose the shorter link' : 'Share less input'}, or attach the
          files.
        </p>
      )}
      <fieldset class="share-extents">
        <legend class="eyebrow">What the link carries</legend>
        {(Object.keys(EXTENTS) as Extent[])
          .filter((each) => shared[each])
          .map((each) => (
            <label key={each}>
              <input type="radio" name="extent" checked={each === extent} onChange={() => setExtent(each)} />
              <span>
                <strong>{EXTENTS[each][0]}</strong> {EXTENTS[each][1]}
              </span>
            </label>
          ))}
      </fieldset>
      {lacks && (
        <p class="notice" data-tone={lacksResults(omitted) ? 'caution' : 'unknown'}>
          <Prose text={lacks} />
        </p>
      )}
      {shared.untried > 0 && extent !== 'whole' && (
        <p class="notice" data-tone="caution">
          This input is too large to sort out in full. Up to {count(shared.untried, 'word')} may be in the link without
          need.
        </p>
      )}
      <CarriedText inputs={inputs} />
      <p class="muted">
        <Icon name="lock" /> Anyone who has the link can read this text. File names, keys and whatever the result shows
        are always in it, so read it before you share.
      </p>
    </>
  );
}

function ShareSheet({ prepared, ...purpose }: Purpose & { prepared: Promise<Shared> }): JSX.Element {
  const [outcome, setOutcome] = useState<Shared | Error>();
  useEffect(() => void prepared.then(setOutcome, setOutcome), []);
  if (!outcome) return <p role="status">Finding what the link can leave out…</p>;
  if (!(outcome instanceof Error)) return <Links shared={outcome} {...purpose} />;
  return (
    <p class="notice" data-tone="bad" role="alert">
      The link could not be made. {outcome.message}
    </p>
  );
}

export function showShare(prepared: Promise<Shared>, purpose: Purpose): void {
  openSheet(
    purpose.asComment ? 'Copy as comment' : 'Share this check',
    <ShareSheet prepared={prepared} {...purpose} />,
  );
}
