// Apart from `index.ts`, whose list of rules a check of a few files need not load.
import { available } from './available/index.ts';
import { type Convention, failure } from './core/convention.ts';
import type { Claim } from './core/coverage.ts';
import { Memory } from './core/memory.ts';
import { assembleReport } from './core/report.ts';
import { Source } from './core/source.ts';
import type { Input as InputOf, Options as OptionsOf, ReportOf } from './core/types.ts';
import type { Workspace } from './core/workspace.ts';
import { guardFixes } from './input/fixes/guard.ts';
import { judgeInputs } from './input/index.ts';
import { readInputs } from './input/read.ts';
import type { Accounts } from './input/reading.ts';
import { maskReport } from './input/secrets/mask.ts';
import { labelRemoval } from './label-removal/index.ts';
import { naming } from './naming/index.ts';
import { profiles } from './naming/profiles/index.ts';
import type { Applier } from './platform/appliers.ts';
import { goSource } from './platform/go/index.ts';
import { CRD } from './platform/olm/kinds.ts';
import { structuralCrds } from './structural-crds/index.ts';
import { versionDetection } from './version-detection/index.ts';

export type Input = InputOf<Applier>;
export type Options = OptionsOf<Applier>;

const conventions = [naming, profiles, available, versionDetection, labelRemoval, structuralCrds, goSource];

type VerdictOf<Each> = Each extends Convention<infer Verdict> ? Verdict : never;

export type Verdict = VerdictOf<(typeof conventions)[number]>;
export type Report = ReportOf<Verdict>;

/** The inventory is loaded only if there is something to pair, or a release that may be unknown. */
async function accountFor(workspace: Workspace, claims: Claim[]): Promise<Accounts> {
  const { options, sources, manifests } = workspace;
  const compares = sources.some(({ role }) => role) || options.notCompared?.length;
  const needsRelease = options.release !== undefined || manifests.some(({ ref }) => ref.kind === CRD);
  if (!compares && !needsRelease) return { unpaired: [], notCompared: [], claims: [] };
  return (await import('./platform/inventory/accounts.ts')).accountsOf(workspace, claims);
}

async function judge(inputs: Input[], options: Options, memory: Memory): Promise<Report> {
  const { workspace, readings, failures } = readInputs(inputs, options, memory);
  // What a bundle or a catalog does also depends on its CRDs and its upgrades, so their convention runs last.
  const others: Convention<Verdict>[] = conventions.filter((convention) => convention !== versionDetection);
  const earlier = await Promise.all(others.map((convention) => convention.run(workspace)));
  const ofConventions = earlier.toSpliced(
    conventions.indexOf(versionDetection),
    0,
    await versionDetection.run(workspace, earlier),
  );
  const outcomes = [...failures, ...ofConventions];
  const claims = outcomes.flatMap((outcome) => outcome.claims);
  const ofInputs = judgeInputs(readings, outcomes, await accountFor(workspace, claims));
  const guarded = await guardFixes<Verdict>([...outcomes, ofInputs], workspace);
  return maskReport(assembleReport(guarded, ofInputs.claims, options), workspace.sources);
}

export interface Session {
  /** Gives the same report as `check`. */
  check(inputs: Input[], options?: Options): Promise<Report>;
}

/** For checking nearly the same inputs again and again: what has not changed is not parsed or judged again. */
export function createSession(): Session {
  const memory = new Memory();
  let last: Promise<unknown> = Promise.resolve();
  async function checkNow(inputs: Input[], options: Options): Promise<Report> {
    try {
      memory.startCheck();
      return await judge(inputs, options, memory);
    } catch (error) {
      const parts = inputs.map((input, index) => new Source(input, index).whole);
      const outcome = failure.outcome('The check', error, parts);
      return maskReport(
        assembleReport<Verdict>([outcome], outcome.claims, options),
        parts.map(({ source }) => source),
      );
    }
  }
  return {
    check(inputs, options = {}) {
      // Checks share their sources, so they take turns.
      const report = last.then(() => checkNow(inputs, options));
      last = report.catch(() => undefined);
      return report;
    },
  };
}

/** Predicts what a cluster will do with the inputs. Bad input is a finding, never a throw. */
export function check(inputs: Input[], options: Options = {}): Promise<Report> {
  return createSession().check(inputs, options);
}
