import type { JSX } from 'preact';
import type { ProfileRow, ProfilesVerdict } from '../../../checks/naming/api.ts';
import { Icon, Paged, Prose, Scroller, VerdictList } from '../parts/index.ts';

const TITLES: Record<string, string> = {
  'self-managed-high-availability': 'Self-managed',
  'ibm-cloud-managed': 'Hosted',
};

function conditionsOf({ capabilities, featureSets, featureGates, majorVersions }: ProfileRow): string[] {
  const named = (noun: string, names: string[], joint: string): string[] =>
    names.length > 0 ? [`${noun} ${names.map((name) => `\`${name.replaceAll('`', "'")}\``).join(joint)}`] : [];
  return [
    ...named('the capability', capabilities, ' and '),
    ...named('the feature set', featureSets, ' or '),
    ...named('the feature gate', featureGates, ' and '),
    ...named('the major version', majorVersions, ', '),
  ];
}

function Row({ row, profiles }: { row: ProfileRow; profiles: ProfilesVerdict['profiles'] }): JSX.Element {
  const conditions = conditionsOf(row);
  return (
    <tr data-tone={row.needsAttention ? 'caution' : undefined}>
      <th scope="row" title={row.file}>
        {row.object.kind} <code>{row.object.name}</code>
        {row.needsAttention && (
          <span class="profiles-remark">
            <Icon name="caution" /> See its finding
          </span>
        )}
        {conditions.length > 0 && (
          <span class="profiles-remark muted">
            <Prose text={`Only with ${conditions.join(', and ')}`} />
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
            <Row key={rows.indexOf(row)} row={row} profiles={profiles} />
          ))}
        </tbody>
      </table>
    </Scroller>
  );
  const faultyFirst = rows.toSorted((a, b) => Number(b.needsAttention) - Number(a.needsAttention));
  return <Paged items={faultyFirst} size={10} wrap={table} />;
}

export default function ProfilesView({ verdicts }: { verdicts: ProfilesVerdict[] }): JSX.Element {
  return <VerdictList verdicts={verdicts} Detail={Detail} />;
}
