import type { JSX } from 'preact';
import { OPERATOR_NAMES } from '../../../checks/naming/api.ts';
import { Scroller } from '../parts/index.ts';

const TITLES = ['ClusterOperator', 'Repository', 'Deployment, and its namespace', 'Field manager'];

export function NameTable(): JSX.Element {
  return (
    <div class="not-content">
      <Scroller label="Every ClusterOperator and its other names">
        <table class="data-table name-table">
          <thead>
            <tr>
              {TITLES.map((title) => (
                <th key={title} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {OPERATOR_NAMES.map(({ name, repo, deployment, namespace, fieldManagers, exception, manifestUrl }) => (
              <tr key={name} data-tone={exception ? 'caution' : undefined}>
                <th scope="row">
                  {name} {exception && <span class="badge">exception</span>}
                </th>
                <td>
                  <a href={manifestUrl}>{repo.replace(/^openshift\//, '')}</a>
                </td>
                <td>
                  {deployment} <div class="muted">{namespace}</div>
                </td>
                <td>{fieldManagers.join(', ') || <span class="muted">not seen</span>}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </div>
  );
}
