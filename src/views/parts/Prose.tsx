import type { JSX } from 'preact';

/** Plain text, with what stands between backticks drawn as code. Nothing else in it is markup. */
export function Prose({ text }: { text: string }): JSX.Element {
  return <>{text.split('`').map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}</>;
}
