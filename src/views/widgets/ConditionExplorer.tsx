import type { JSX } from 'preact';
import {
  answersFor,
  EXPLORED,
  headlineOf,
  manifestsFor,
  usualStatus,
  withVersion,
} from '../../../checks/available/api.ts';
import { CheckThis, Headline, useChoices } from '../parts/index.ts';
import { Answers } from '../verdicts/operator/Answers.tsx';

const CONDITIONS = [
  ['Available', 'available'],
  ['Progressing', 'progressing'],
  ['Degraded', 'degraded'],
  ['Upgradeable', 'upgradeable'],
] as const;

interface ChoiceProps<Value> {
  title: string;
  values: readonly Value[];
  chosen: Value | null;
  choose(value: Value): void;
}

function Choice<Value extends string>({ title, values, chosen, choose }: ChoiceProps<Value>): JSX.Element {
  return (
    <fieldset class="explorer-choice">
      <legend>{title}</legend>
      <div class="row">
        {values.map((value) => (
          <button
            key={value}
            type="button"
            class="button"
            aria-pressed={value === chosen}
            onClick={() => choose(value)}
          >
            {value || 'missing'}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** Choosing an operator or a state sets what that operator really reports. Each condition can then be changed. */
export function ConditionExplorer(): JSX.Element {
  const [operator, set] = useChoices('explorer', usualStatus('console', 'Removed'));
  const { name, managementState, behind } = operator;
  const { headline, tone } = headlineOf(operator);
  return (
    <div class="explorer panel not-content" data-choices="explorer">
      <div class="stack explorer-controls">
        <Choice
          title="Operator"
          values={EXPLORED.names}
          chosen={name}
          choose={(other) => set(usualStatus(other, managementState ?? 'Managed'))}
        />
        <Choice
          title="managementState"
          values={EXPLORED.states}
          chosen={managementState}
          choose={(state) => set(usualStatus(name, state))}
        />
        {CONDITIONS.map(([title, field]) => (
          <Choice
            key={field}
            title={title}
            values={EXPLORED.statuses}
            chosen={operator[field]}
            choose={(status) => set({ ...operator, [field]: status })}
          />
        ))}
        <Choice
          title="Version, once an update has reached it"
          values={['new', 'old']}
          chosen={behind ? 'old' : 'new'}
          choose={(version) => set(withVersion(operator, version))}
        />
      </div>
      <div class="stack explorer-outcome">
        <div class="stack" aria-live="polite">
          <Headline tone={tone} text={headline} />
          <Answers answers={answersFor([operator])} />
        </div>
        <div class="row">
          <CheckThis inputs={[{ name: 'cluster.yaml', text: manifestsFor(operator) }]} />
        </div>
      </div>
    </div>
  );
}
