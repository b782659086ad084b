import type { JSX } from 'preact';
import { RELEASES, RELEASES_AS_OF } from '../../../checks/version-detection/api.ts';

export default function ReleaseTable(): JSX.Element {
  return (
    <table class="data-table release-table not-content">
      <caption class="muted">As of {RELEASES_AS_OF}</caption>
      <thead>
        <tr>
          <th scope="col">OpenShift</th>
          <th scope="col">Kubernetes</th>
          <th scope="col">minKubeVersion</th>
        </tr>
      </thead>
      <tbody>
        {RELEASES.toReversed().map(({ openshift, kubernetes, released }) => (
          <tr key={openshift}>
            <th scope="row">
              {openshift} {!released && <span class="badge">unreleased</span>}
            </th>
            <td>{kubernetes}</td>
            <td>
              <code>{kubernetes}.0</code>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
