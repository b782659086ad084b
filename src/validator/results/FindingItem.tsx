import type { JSX } from 'preact';
import type { Finding, Severity } from '../../../checks/index.ts';
import { Icon, LineLink, Path, Prose, siteUrl } from '../../views/parts/index.ts';
import { type FixActions, FixOffer } from './FixOffer.tsx';

export function SeverityBadge({ severity }: { severity: Severity }): JSX.Element {
  const tone = ({ error: 'bad', warning: 'caution', note: 'unknown' } as const)[severity];
  return (
    <span class="badge" data-tone={tone}>
      <Icon name={tone === 'unknown' ? 'note' : tone} />
      {severity}
    </span>
  );
}

interface Props {
  finding: Finding;
  showFile: boolean;
  /** Absent where findings are only printed. */
  actions?: FixActions;
}

/** The API server spells a field's path in its own way, which a reader needs only to match it with an error. */
function FieldPaths({ path, serverPath }: Finding): JSX.Element | null {
  if (!serverPath || serverPath === path) return null;
  return (
    <details class="finding-paths">
      <summary>The field’s path</summary>
      <dl>
        {path && (
          <>
            <dt>In the YAML, written or generated</dt>
            <dd>
              <Path text={path} />
            </dd>
          </>
        )}
        <dt>In the API server’s messages</dt>
        <dd>
          <Path text={serverPath} />
        </dd>
      </dl>
    </details>
  );
}

export function FindingItem({ finding, showFile, actions }: Props): JSX.Element {
  const place = showFile ? `${finding.file}:${finding.line}` : `line ${finding.line}`;
  return (
    <li class="finding">
      <div class="row finding-head">
        <SeverityBadge severity={finding.severity} />
        <a href={siteUrl(finding.url)}>{finding.rule}</a>
        <LineLink {...finding}>
          <Path text={place} />
        </LineLink>
      </div>
      <p class="finding-message">
        <Prose text={finding.message} />
      </p>
      <p>
        <Prose text={finding.remedy} /> <a href={siteUrl(finding.clauseUrl)}>Read the clause</a>
      </p>
      <FieldPaths {...finding} />
      {actions && finding.fixes.map((fix) => <FixOffer key={fix.title} fix={fix} actions={actions} />)}
    </li>
  );
}
