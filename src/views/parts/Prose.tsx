import type { JSX } from 'preact';

// Longer code has to be able to wrap on a phone.
const LONGEST_UNBROKEN = 14;

function Code({ text }: { text: string }): JSX.Element {
  return <code class={text.length <= LONGEST_UNBROKEN ? 'unbroken' : undefined}>{text}</code>;
}

/** Plain text, with what stands between backticks drawn as code. Nothing else in it is markup. */
export function Prose({ text }: { text: string }): JSX.Element {
  return <>{text.split('`').map((part, index) => (index % 2 === 1 ? <Code key={index} text={part} /> : part))}</>;
}
