import type { JSX } from 'preact';
import type { Answer } from '../../../../checks/available/verdict.ts';
import { Icon, Prose } from '../../parts/index.ts';

export function Answers({ answers }: { answers: Answer[] }): JSX.Element {
  return (
    <dl class="operator-answers">
      {answers.map(({ topic, text, tone }) => (
        <div key={topic} data-tone={tone}>
          <dt>
            <Icon name={tone} /> {topic}
          </dt>
          <dd>
            <Prose text={text} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
