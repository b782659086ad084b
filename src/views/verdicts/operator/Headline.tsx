import type { JSX } from 'preact';
import type { Tone } from '../../../../checks/available/verdict.ts';
import { Icon, Prose } from '../../parts/index.ts';

export function Headline({ tone, text }: { tone: Tone; text: string }): JSX.Element {
  return (
    <p class="verdict-headline" data-tone={tone}>
      <Icon name={tone} />
      <span>
        <Prose text={text} />
      </span>
    </p>
  );
}
