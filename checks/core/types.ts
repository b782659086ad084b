/** Most severe first. */
export const SEVERITIES = ['error', 'warning', 'note'] as const;
export type Severity = (typeof SEVERITIES)[number];

export type Role = 'previous' | 'live';

/** The ids of the appliers are in a table that core does not know, so `Applier` is a parameter here. */
export interface Input<Applier extends string = string> {
  /** A `/`-separated path. */
  name: string;
  text: string;
  /** Marks the input as context for the others: it gets no verdicts or fixes of its own. */
  role?: Role;
  /** The commit, tag or release of a `previous` input. Revisions run oldest first, as they first appear. */
  revision?: string;
  applier?: Applier;
  /** Found by walking a folder: what is not a manifest in it is skipped, not reported. */
  discovered?: boolean;
  /** Changed since the base of a comparison: what is not judged in it gets a warning. */
  changed?: boolean;
  /** Read only for the sake of the others, as a past commit is. It gets no findings. */
  background?: boolean;
}

export interface Options<Applier extends string = string> {
  applier?: Applier;
  /** Server-side apply with `--force-conflicts`. */
  force?: boolean;
  /** Server-side apply's `--field-manager`. */
  fieldManager?: string;
  /** The cluster that verdicts are for: an OpenShift minor (`4.16`) or a Kubernetes minor (`1.29`), patch allowed. */
  release?: string;
  /** Inputs that a comparison was asked for and could not be made, each with a sentence that says why. */
  notCompared?: { file: string; code?: string; reason: string; remedy?: string }[];
  /** Files and folders that a walk left out. They are listed as irrelevant. */
  leftOut?: Skipped[];
  /** Rule ids whose findings are left out. Verdicts do not change. */
  ignore?: string[];
  /** The site's address, put before each finding's `url`. */
  site?: string;
}

/** An option, or the inputs' names. */
export type Setting = 'applier' | 'force' | 'fieldManager' | 'release' | 'name';

/** Offsets count UTF-16 units from 0; `end` is exclusive. */
export interface Edit {
  file: string;
  start: number;
  end: number;
  text: string;
}

export interface Fix {
  title: string;
  /** True when the fix cannot change what the author meant. */
  safe: boolean;
  edits: Edit[];
}

export interface ObjectRef {
  apiVersion: string;
  kind: string;
  /** Empty when the manifest gives none. */
  namespace: string;
  name: string;
}

/** Lines and columns count from 1, in UTF-16 units; the end is exclusive. */
export interface Finding {
  rule: string;
  severity: Severity;
  message: string;
  remedy: string;
  url: string;
  /** The address of the clause that the rule enforces. */
  clauseUrl: string;
  file: string;
  /** Set when the finding is in a `previous` or `live` input, which may share another's name. */
  role?: Role;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  object?: ObjectRef;
  /** The field's path in the author's own file. */
  path?: string;
  /** The same field as the API server spells it in a refusal. */
  serverPath?: string;
  /** Tells the findings of one rule apart. */
  code?: string;
  fixes: Fix[];
  /** Generated or repeated copies of the same fault. */
  alsoAt?: { file: string; line: number }[];
}

export interface VerdictBase {
  type: string;
  file: string;
  line: number;
  headline: string;
  /** How the headline should be read: fine, fine with a catch, broken, or cannot tell. */
  tone: 'good' | 'caution' | 'bad' | 'unknown';
  /** A few plain lines that back the headline, for terminals and bug comments. */
  evidence: string[];
  /** The clause that settles it, as `<slug>#<anchor>`. */
  clause: string;
  object?: ObjectRef;
}

export type CoverageState = 'judged' | 'irrelevant' | 'not-judged' | 'failed';

/** What became of some lines of an input. Where entries overlap, each says what one model did. */
export interface Coverage {
  file: string;
  /** As in `Finding`. */
  role?: Role;
  line: number;
  endLine: number;
  state: CoverageState;
  /** Why, as a kebab-case word for programs. */
  code: string;
  reason?: string;
  /** As in `Recognised`. */
  what?: string;
  /** The rule whose finding says that it was not judged. */
  rule?: string;
  /** The input was given by name, or has changed since the base. */
  named?: true;
}

export interface Skipped {
  file: string;
  /** As in `Finding`. */
  role?: Role;
  line: number;
  reason: string;
  /** It is in an input that was given by name, so the result as a whole is no pass. */
  named?: true;
}

export interface Recognised {
  file: string;
  /** As in `Finding`. */
  role?: Role;
  line: number;
  /** A noun phrase, such as "an `oc get co` table with 31 operators". */
  what: string;
}

export interface RuleInfo {
  id: string;
  /** The highest severity that its findings have. */
  severity: Severity;
  summary: string;
  url: string;
  clauseUrl: string;
}

export interface ReportOf<Verdict> {
  findings: Finding[];
  verdicts: Verdict[];
  /** Every line of every input. The three lists below are views of it. */
  coverage: Coverage[];
  skipped: Skipped[];
  recognised: Recognised[];
  /** Manifests given by name that were checked and have no verdict or finding, with how far the check went. */
  withoutVerdict?: Skipped[];
  /** The settings that bear on these answers. */
  optionsRead: Setting[];
}
