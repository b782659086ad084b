import { type Diagnostic, DiagnosticSeverity, Range } from 'vscode-languageserver';
import type { Finding, Severity } from '../../checks/index.ts';
import type { Files } from './files.ts';
import { siteUrl } from './site.ts';
import type { Snapshot } from './snapshot.ts';

const SEVERITIES: Record<Severity, DiagnosticSeverity> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  note: DiagnosticSeverity.Information,
};

export async function diagnosticOf(finding: Finding, files: Files): Promise<Diagnostic> {
  return {
    range: files.rangeOf(finding),
    severity: SEVERITIES[finding.severity],
    source: 'operator-conventions',
    code: finding.rule,
    codeDescription: { href: await siteUrl(finding.url) },
    message: `${finding.message}\n${finding.remedy}`,
    relatedInformation: finding.alsoAt?.map(({ file, line }) => ({
      location: { uri: files.uriOf(file), range: Range.create(line - 1, 0, line - 1, 0) },
      message: 'The same fault is here.',
    })),
  };
}

export async function diagnosticsOf({ findings, files }: Snapshot): Promise<Record<string, Diagnostic[]>> {
  const byUri: Record<string, Diagnostic[]> = {};
  for (const finding of findings) {
    const uri = files.uriOf(finding.file);
    byUri[uri] ??= [];
    byUri[uri].push(await diagnosticOf(finding, files));
  }
  return byUri;
}
