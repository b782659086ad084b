import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { apisServedOn } from '../../../checks/platform/api.ts';
import type { Scratch } from '../disk/scratch.ts';
import { subchartFolder } from './dependencies.ts';
import { documentsOf } from './outline.ts';
import type { Build, Cluster } from './recipes.ts';
import { type RenderedDocument, RenderFailure, runTool } from './run-program.ts';
import { settingAt, settingsIn } from './settings.ts';
import { removeSchemas } from './values-schemas.ts';

const SKIP_SCHEMA = '--skip-schema-validation';
const HOOK = 'helm.sh/hook';

/** Before 3.16, Helm has no flag to skip a chart's schema. */
async function runWithoutSchema(command: string[], chart: string, scratch: Scratch): Promise<string> {
  try {
    return await runTool([[...command, SKIP_SCHEMA]], scratch);
  } catch (error) {
    if (!(error instanceof RenderFailure) || error.message !== `Error: unknown flag: ${SKIP_SCHEMA}`) throw error;
    removeSchemas(chart);
    return runTool([command], scratch);
  }
}

/** Helm splits `--values` at commas, and fetches a part that looks like an address. */
function csvField(path: string): string {
  return `"${path.replaceAll('"', '""')}"`;
}

/** `path` is as in Helm's `# Source:` line, which calls a subchart by its name or alias and not by its folder. */
function fileOf(chart: string, path: string): string | undefined {
  const [, name, rest = ''] = /^charts\/([^/]+)\/(.*)/.exec(path) ?? [];
  if (!name) return existsSync(join(chart, path)) ? realpathSync(join(chart, path)) : undefined;
  const subchart = subchartFolder(chart, name);
  return subchart && fileOf(subchart, rest);
}

async function apisFor({ switches }: Build, { kubernetes, isOpenShift }: Cluster): Promise<string[]> {
  const chosen = Object.entries(switches?.apis ?? {});
  const lacking = chosen.flatMap(([api, isServed]) => (isServed ? [] : `${api.split('/')[0]}/`));
  const served = await apisServedOn(kubernetes, isOpenShift);
  return [
    ...served.filter((api) => !lacking.some((group) => api.startsWith(group))),
    ...chosen.flatMap(([api, isServed]) => (isServed ? api : [])),
  ];
}

/** The build's paths are absolute. */
export async function runHelm(build: Build, cluster: Cluster, scratch: Scratch): Promise<RenderedDocument[]> {
  const { folder, values, switches, name = 'release', namespace = 'default' } = build;
  const flags = [
    `--namespace=${namespace}`,
    `--kube-version=${cluster.kubernetes}.0`,
    ...(await apisFor(build, cluster)).map((api) => `--api-versions=${api}`),
    ...values.map((file) => `--values=${csvField(file)}`),
    ...Object.entries(switches?.values ?? {}).map(([key, value]) => `--set=${key}=${value}`),
  ];
  const output = await runWithoutSchema(['helm', 'template', name, folder, ...flags], folder, scratch);
  return documentsOf(output).map((text) => ({
    text,
    origin: fileOf(folder, /^# Source: [^/]*\/(.*)/m.exec(text)?.[1] ?? 'Chart.yaml') ?? join(folder, 'Chart.yaml'),
    isHook: text.includes(HOOK) && settingAt(settingsIn(text), ['metadata', 'annotations', HOOK]) !== undefined,
  }));
}
