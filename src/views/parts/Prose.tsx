import type { JSX } from 'preact';
import { isShortCode } from './prose-text.ts';

function Code({ text }: { text: string }): JSX.Element {
  return <code class={isShortCode(text) ? 'unbroken' : undefined}>{text}</code>;
}

/** Plain text, with what stands between backticks drawn as code. Nothing else in it is markup. */
export function Prose({ text }: { text: string }): JSX.Element {
  return <>{text.split('`').map((part, index) => (index % 2 === 1 ? <Code key={index} text={part} /> : part))}</>;
}
