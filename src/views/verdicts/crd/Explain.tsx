import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ExplainField, Preview } from '../../../../checks/structural-crds/verdict.ts';
import { Fold, Paged } from '../../parts/index.ts';

const FIELDS_AT_FIRST = 40;

function Field({ field, path }: { field: ExplainField; path: string }): JSX.Element {
  const { name, type, required, description, enum: values, fields } = field;
  const line = (
    <>
      <strong>{name}</strong> <span class="muted">{`<${type}>`}</span>
      {required && <span class="crd-marked"> -required-</span>}
    </>
  );
  if (!description && !values && !fields) return <div class="crd-leaf">{line}</div>;
  return (
    <Fold summary={line} startsOpen={path === 'spec'}>
      {description && <p class="crd-description">{description}</p>}
      {values && <p class="muted">enum: {values.join(', ')}</p>}
      {fields && <Fields fields={fields} above={`${path}.`} />}
    </Fold>
  );
}

function Fields({ fields, above }: { fields: ExplainField[]; above: string }): JSX.Element {
  const tree = (shown: ExplainField[]): JSX.Element => (
    <ul>
      {shown.map((field) => (
        <li key={field.name}>
          <Field field={field} path={above + field.name} />
        </li>
      ))}
    </ul>
  );
  return <Paged items={fields} size={FIELDS_AT_FIRST} wrap={tree} />;
}

export function Explain({ group, kind, plural, versions }: Preview): JSX.Element | null {
  const [chosen, choose] = useState<string>();
  const shown = versions.find(({ version }) => version === chosen) ?? versions[0];
  if (!shown) return null;
  const isEmpty = shown.emptyBecause.length > 0;
  return (
    <figure class="crd-explain stack" aria-label={`What oc explain prints for ${kind}`}>
      <p class="muted">
        $ oc explain {plural} --api-version={group}/{shown.version}
      </p>
      {versions.length > 1 && (
        <label class="row needs-script">
          VERSION:
          <select class="field" value={shown.version} onChange={(event) => choose(event.currentTarget.value)}>
            {versions.map(({ version }) => (
              <option key={version}>{version}</option>
            ))}
          </select>
        </label>
      )}
      <div>
        <p>KIND: {kind}</p>
        <p>
          DESCRIPTION: {!shown.description && <strong class={isEmpty ? 'crd-marked' : undefined}>{'<empty>'}</strong>}
        </p>
        {shown.description && <p class="crd-description">{shown.description}</p>}
      </div>
      {!isEmpty && (
        <div>
          <p>FIELDS:</p>
          <Fields fields={shown.fields} above="" />
        </div>
      )}
    </figure>
  );
}
