import type { JSX } from 'preact';
import { code } from '../../../checks/core/api.ts';
import type { ProfileRow, ProfilesVerdict } from '../../../checks/naming/api.ts';
import { Icon, Paged, Path, Prose, Scroller, VerdictList } from '../parts/index.ts';

const TITLES: Record<string, string> = {
  'self-managed-high-availability': 'Self-managed',
  'ibm-cloud-managed': 'Hosted',
};

/** What a cluster needs besides the profile, in words. Empty if it needs nothing. */
function conditionsOf({ capabilities, featureSets, featureGates, majorVersions }: ProfileRow): string {
  const named = (noun: string, names: string[], joint: string): string[] =>
    names.length > 0 ? [`${noun} ${names.map(code).join(joint)}`] : [];
  return [
    ...named('the capability', capabilities, ' and '),
    ...named('the feature set', featureSets, ' or '),
    ...named('the feature gate', featureGates, ' and '),
    ...named('the major version', majorVersions, ', '),
  ].join(', and ');
}

interface RowProps {
  row: ProfileRow;
  profiles: ProfilesVerdict['profiles'];
  conditions: string;
}

function Row({ row, profiles, conditions }: RowProps): JSX.Element {
  return (
    <tr data-tone={row.needsAttention ? 'caution' : undefined}>
      <th scope="row" title={row.file}>
        {row.object.kind}{' '}
        <code>
          <Path text={row.object.name} />
        </code>
        {row.needsAttention && (
          <span class="profiles-remark">
            <Icon name="caution" /> See its finding
          </span>
        )}
        {conditions && (
          <span class="profiles-remark muted">
            <Prose text={`Only with ${conditions}`} />
          </span>
        )}
      </th>
      {profiles.map(({ name }) => (
        <td key={name}>
          {row.profiles.includes(name) ? row.deletes ? 'deleted' : 'applied' : <span class="muted">skipped</span>}
        </td>
      ))}
    </tr>
  );
}

function Detail({ verdict: { rows, profiles } }: { verdict: ProfilesVerdict }): JSX.Element {
  const distinct = [...new Set(rows.map(conditionsOf))];
  const common = rows.length > 1 && distinct.length === 1 ? distinct[0] : undefined;
  const table = (shown: ProfileRow[]): JSX.Element => (
    <Scroller label="Manifests by cluster profile">
      <table class="data-table profiles-table">
        <thead>
          <tr>
            <th scope="col">Manifest</th>
            {profiles.map(({ name }) => (
              <th key={name} scope="col" title={name}>
                {TITLES[name] ?? name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <Row key={rows.indexOf(row)} row={row} profiles={profiles} conditions={common ? '' : conditionsOf(row)} />
          ))}
        </tbody>
      </table>
    </Scroller>
  );
  const faultyFirst = rows.toSorted((a, b) => Number(b.needsAttention) - Number(a.needsAttention));
  return (
    <>
      {common && (
        <p>
          <Prose text={`A cluster gets these only with ${common}.`} />
        </p>
      )}
      <Paged items={faultyFirst} size={10} wrap={table} />
    </>
  );
}

export default function ProfilesView({ verdicts }: { verdicts: ProfilesVerdict[] }): JSX.Element {
  return <VerdictList verdicts={verdicts} Detail={Detail} />;
}
