// Gives a copy of a chart the subcharts that it had in its day. What `helm dependency build` fetches is seldom committed.
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gitIgnores } from '../disk/git.ts';
import { isBelow } from '../disk/repository.ts';
import { RenderFailure } from './run-program.ts';
import { asSettings, type Settings, settingsIn } from './settings.ts';

export interface Dependency {
  name: string;
  alias: string;
  /** The version in the lock file, or else the range that the chart asks for. */
  version: string;
  repository: string;
  /** For a chart of the same repository: its folder, from that of the chart that needs it. */
  folder?: string;
  /** The value that switches it on. */
  condition?: string;
}

const EXACT_VERSION = /^v?\d+\.\d+\.\d+(?:[-+][\w.+-]*)?$/;

function listedIn(settings: Settings): Settings[] {
  return Array.isArray(settings.dependencies) ? settings.dependencies.map(asSettings) : [];
}

/** `read` gives a file of the chart by its name. */
export function dependenciesOf(read: (file: string) => Buffer | undefined): Dependency[] {
  const listed = (...files: string[]): Settings[] => files.flatMap((file) => listedIn(settingsIn(read(file))));
  const locked = listed('Chart.lock', 'requirements.lock');
  return listed('Chart.yaml', 'requirements.yaml').flatMap(
    ({ name, alias = name, version, repository = '', condition = '' }) => {
      if (typeof name !== 'string' || !/^\w[\w.-]*$/.test(name)) return [];
      const asked = String(version);
      return {
        name,
        alias: String(alias),
        version: EXACT_VERSION.test(asked)
          ? asked
          : String(locked.find((each) => each.name === name)?.version ?? asked),
        repository: String(repository),
        folder: /^file:\/\/([^/].*)/.exec(String(repository))?.[1],
        condition: /^\w[\w.-]*/.exec(String(condition))?.[0],
      };
    },
  );
}

function fileIn(chart: string, file: string): Buffer | undefined {
  return existsSync(join(chart, file)) ? readFileSync(join(chart, file)) : undefined;
}

function dependenciesIn(chart: string): Dependency[] {
  return dependenciesOf((file) => fileIn(chart, file));
}

function subchartsIn(chart: string): string[] {
  return existsSync(join(chart, 'charts')) ? readdirSync(join(chart, 'charts')) : [];
}

/** Undefined if the subchart is an archive. */
export function subchartFolder(chart: string, nameOrAlias: string): string | undefined {
  const name = dependenciesIn(chart).find(({ alias }) => alias === nameOrAlias)?.name ?? nameOrAlias;
  return subchartsIn(chart)
    .map((entry) => join(chart, 'charts', entry))
    .find((folder) => settingsIn(fileIn(folder, 'Chart.yaml')).name === name);
}

function archivesOf(chart: string, name: string): { file: string; version: string }[] {
  return subchartsIn(chart).flatMap((file) => {
    const version = file.startsWith(`${name}-`) && /^v?(\d.*)\.tgz$/.exec(file.slice(name.length + 1))?.[1];
    return version ? [{ file, version }] : [];
  });
}

/** The chart in the working tree, and whether the copy is of an older version. */
interface Original {
  folder: string;
  isOlder: boolean;
}

/** What git ignores was fetched, and may be left over from before the change. */
function isFetched(chart: string, archive: string): boolean {
  const ignored = gitIgnores(chart);
  return Boolean(ignored?.has('charts/') || ignored?.has(`charts/${archive}`));
}

function placeArchive(chart: string, today: Original, { name, version, repository }: Dependency): void {
  const isExact = EXACT_VERSION.test(version);
  const fits = (archive: { version: string }): boolean => !isExact || archive.version === version.replace(/^v/, '');
  if (archivesOf(chart, name).some((own) => fits(own) || today.isOlder || !isFetched(today.folder, own.file))) return;
  const needs = `it needs ${name} ${version}, which is not in charts/.`;
  if (!today.isOlder) throw new RenderFailure(`${needs} Run 'helm dependency build' first.`);
  const isSame = (each: Dependency): boolean =>
    each.name === name && each.repository === repository && (isExact || each.version === version);
  const archive = dependenciesIn(today.folder).some(isSame) ? archivesOf(today.folder, name).find(fits) : undefined;
  const remedy =
    "Let each version fetch its own subcharts, with `--render-command 'helm dependency build CHART && helm template CHART'` in place of `--render`. Or commit the archives.";
  if (!archive) throw new RenderFailure(needs, remedy);
  copyFileSync(join(today.folder, 'charts', archive.file), join(chart, 'charts', archive.file));
}

/** `chart` lies in `copy`. An older chart takes an archive from today's only if it needs the same version. */
export function placeDependencies(chart: string, copy: string, today: Original, above: string[] = []): void {
  for (const dependency of dependenciesIn(chart)) {
    const { name, folder } = dependency;
    const local = folder && join(chart, folder);
    if (subchartFolder(chart, name)) continue;
    mkdirSync(join(chart, 'charts'), { recursive: true });
    if (local && isBelow(copy, local) && fileIn(local, 'Chart.yaml') && ![chart, ...above].includes(local)) {
      // An archive of a chart in the same repository is only as fresh as the last `helm dependency build`.
      for (const { file } of archivesOf(chart, name)) rmSync(join(chart, 'charts', file));
      placeDependencies(local, copy, { ...today, folder: join(today.folder, folder) }, [chart, ...above]);
      symlinkSync(local, join(chart, 'charts', name));
    } else placeArchive(chart, today, dependency);
  }
}
