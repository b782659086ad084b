import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  API_CHOICES,
  type BuiltFile,
  buildRequirements,
  COMMON_APIS,
  RELEASES,
  readApiChoice,
} from '../../../checks/version-detection/api.ts';
import { CheckThis, CopyButton, Evidence, Prose, Scroller, useChoices } from '../parts/index.ts';

interface ReleaseSelectProps {
  label: string;
  value: string;
  /** The text of the choice of no release, if there is one. */
  none?: string;
  onChange(release: string): void;
}

function ReleaseSelect({ label, value, none, onChange }: ReleaseSelectProps): JSX.Element {
  return (
    <label class="builder-choice">
      <span class="eyebrow">{label}</span>
      <select class="field" autocomplete="off" value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {none && <option value="">{none}</option>}
        {RELEASES.map(({ openshift, released }) => (
          <option key={openshift} value={openshift}>
            {`OpenShift ${openshift}${released ? '' : ' (unreleased)'}`}
          </option>
        ))}
      </select>
    </label>
  );
}

function ApiPicker({ chosen, onChange }: { chosen: string[]; onChange(apis: string[]): void }): JSX.Element {
  const offered = [...new Set([...COMMON_APIS, ...chosen])];
  const [typed, setTyped] = useState('');
  const [refusal, setRefusal] = useState('');

  function add(): void {
    const choice = readApiChoice(typed);
    setRefusal('refusal' in choice ? choice.refusal : '');
    if ('refusal' in choice) return;
    onChange([...new Set([...chosen, choice.name])]);
    setTyped('');
  }

  return (
    <fieldset class="stack needs-script">
      <legend class="eyebrow">APIs that it needs</legend>
      <div class="row">
        {offered.map((name) => (
          <button
            key={name}
            type="button"
            class="button"
            title={name}
            aria-pressed={chosen.includes(name)}
            onClick={() =>
              onChange(chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name])
            }
          >
            {COMMON_APIS.includes(name) ? name.split(' ')[1] : name}
          </button>
        ))}
      </div>
      <div class="row">
        <input
          class="field builder-api"
          list="builder-apis"
          aria-label="Another API: its apiVersion and kind"
          placeholder="Another, such as batch/v1 CronJob"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && add()}
        />
        <datalist id="builder-apis">
          {API_CHOICES.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <button type="button" class="button" onClick={add}>
          Add
        </button>
        <p class="builder-refusal" role="status">
          <Prose text={refusal} />
        </p>
      </div>
    </fieldset>
  );
}

function BuiltText({ name, text }: BuiltFile): JSX.Element {
  return (
    <div class="builder-file">
      <div class="builder-file-head">
        <span>{name}</span>
        <CopyButton text={text} what={name} />
      </div>
      <Scroller label={name}>
        <pre>{text}</pre>
      </Scroller>
    </div>
  );
}

export default function RequirementBuilder(): JSX.Element {
  const [choices, choose] = useChoices('builder', { oldest: '4.6', newest: '', apis: [] as string[] });
  const { oldest, newest, apis } = choices;
  const { bundle, go, notes } = buildRequirements({ oldest, newest: newest || undefined, apis });
  return (
    <div class="builder panel stack not-content" data-choices="builder">
      <div class="row builder-releases">
        <ReleaseSelect label="Oldest release" value={oldest} onChange={(oldest) => choose({ ...choices, oldest })} />
        <ReleaseSelect
          label="Newest release"
          value={newest}
          none="No limit"
          onChange={(newest) => choose({ ...choices, newest })}
        />
      </div>
      <ApiPicker chosen={apis} onChange={(apis) => choose({ ...choices, apis })} />
      <div aria-live="polite">{notes.length > 0 && <Evidence lines={notes} />}</div>
      <div>
        <CheckThis inputs={[...bundle, go]} />
      </div>
      {[...bundle, go].map((file) => (
        <BuiltText key={file.name} {...file} />
      ))}
    </div>
  );
}
