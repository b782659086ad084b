import { address } from '../core/addresses.ts';
import { checkedSomething } from '../core/overall.ts';
import { type Finding, type Fix, type RuleInfo, rules } from '../index.ts';
import { fingerprintsOf } from './fingerprints.ts';
import { printableJson } from './json.ts';
import { markdownProse } from './markdown-text.ts';
import type { Run } from './run.ts';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

function artifact(file: string): { uri: string } {
  const path = file.split('/').map(encodeURIComponent).join('/');
  const onDrive = path.replace(/^([A-Za-z])%3A\//, '/$1:/');
  return { uri: onDrive.startsWith('/') ? `file://${onDrive}` : path };
}

/** SARIF reads `{0}` as a placeholder, and `[a](b)` as a link even in plain text. */
function message(prose: string): { text: string; markdown: string } {
  const withBraces = (text: string): string => text.replace(/[{}]/g, '$&$&');
  return {
    text: withBraces(prose.includes('](') ? prose.replace(/[\\[\]]/g, '\\$&') : prose),
    markdown: withBraces(markdownProse(prose)),
  };
}

function descriptor(rule: RuleInfo, site?: string): object {
  const help = `Run \`operator-conventions explain ${rule.id}\` for the reasons and examples.`;
  return {
    id: rule.id,
    shortDescription: { text: message(rule.summary).text },
    fullDescription: { text: message(`${rule.summary} ${help}`).text },
    help: message(`${rule.summary} ${help}`),
    ...(site && { helpUri: address(rule.url, site) }),
    defaultConfiguration: { level: rule.severity },
  };
}

function proposedFix({ title, safe, edits }: Fix, pathOf: (file: string) => string): object {
  const files = [...new Set(edits.map(({ file }) => file))];
  return {
    description: message(title),
    artifactChanges: files.map((file) => ({
      artifactLocation: artifact(pathOf(file)),
      replacements: edits
        .filter((edit) => edit.file === file)
        .map(({ start, end, text }) => ({
          deletedRegion: { charOffset: start, charLength: end - start },
          insertedContent: { text },
        })),
    })),
    properties: { safe },
  };
}

function result(finding: Finding, ruleIndex: number | undefined, pathOf: (file: string) => string): object {
  const { line, column, endLine, endColumn } = finding;
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  return {
    ruleId: finding.rule,
    ruleIndex,
    level: finding.severity,
    message: message(`${finding.message} ${finding.remedy}`),
    locations: [{ physicalLocation: { artifactLocation: artifact(pathOf(finding.file)), region } }],
    relatedLocations: finding.alsoAt?.map(({ file, line: startLine }, id) => ({
      id,
      physicalLocation: { artifactLocation: artifact(pathOf(file)), region: { startLine } },
      message: { text: 'A copy with the same fault.' },
    })),
    ...(finding.fixes.length > 0 && { fixes: finding.fixes.map((fix) => proposedFix(fix, pathOf)) }),
  };
}

export function formatSarif({ report, inputs, version, site, pathFromRoot = String }: Run): string {
  const fingerprints = fingerprintsOf(report.findings, inputs);
  const ruleIndexes = new Map(rules.map(({ id }, index) => [id, index]));
  const driver = {
    name: 'operator-conventions',
    version,
    ...(site && { informationUri: address('/', site) }),
    rules: rules.map((rule) => descriptor(rule, site)),
  };
  const run = {
    tool: { driver },
    invocations: [{ executionSuccessful: checkedSomething(report) }],
    columnKind: 'utf16CodeUnits',
    results: report.findings.map((finding, index) => ({
      ...result(finding, ruleIndexes.get(finding.rule), pathFromRoot),
      partialFingerprints: { 'finding/v1': fingerprints[index] },
    })),
  };
  return printableJson({ $schema: SCHEMA, version: '2.1.0', runs: [run] });
}
