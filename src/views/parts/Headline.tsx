import type { JSX } from 'preact';
import type { Verdict } from '../../../checks/index.ts';
import { Icon } from './Icon.tsx';
import { Prose } from './Prose.tsx';

export function Headline({ tone, text }: { tone: Verdict['tone']; text: string }): JSX.Element {
  return (
    <p class="verdict-headline" data-tone={tone}>
      <Icon name={tone} />
      <span>
        <Prose text={text} />
      </span>
    </p>
  );
}
