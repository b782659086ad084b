// What the server adds to the Language Server Protocol, for the editors' clients.

export const SETTINGS_SECTION = 'operatorConventions';

export interface Settings {
  /** A git ref to compare with, or `none`. Empty for the merge base with the default branch. */
  base?: string;
}

export const NO_BASE = 'none';

/** A command. Its argument is a document's URI. */
export const OPEN_IN_SITE = 'operatorConventions.openInSite';

export const FIX_ALL = 'source.fixAll.operatorConventions';

/** A notification from the server, whenever the status of a folder changes. */
export const STATUS = 'operatorConventions/status';

export interface FolderStatus {
  /** Such as "OpenShift 4.16". Absent if nothing names one. */
  release?: string;
  /** Such as "origin/main". Absent if nothing is compared. */
  base?: string;
  /** Why the folder is not checked, or not in full. */
  problem?: string;
}

export interface StatusParams extends FolderStatus {
  /** The folder's URI. */
  folder: string;
}

/** From the last keystroke to the start of a check. */
export const DEBOUNCE_MILLISECONDS = 150;
