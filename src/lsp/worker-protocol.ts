// What the server and the worker of one folder say to each other, besides the editor's own requests.
import { type Diagnostic, NotificationType0, RequestType } from 'vscode-languageserver';
import type { FolderStatus } from './protocol.ts';

export interface OpenDocument {
  uri: string;
  version: number;
  text: string;
}

export interface CheckParams {
  /** As the editor spells it, which may be through a link. */
  root: string;
  /** Without a workspace, the folder may be anything, such as a home folder. It is then not walked. */
  onlyOpenFiles: boolean;
  base: string;
  documents: OpenDocument[];
  /** A document was saved or closed. Some file systems report no changes, so the disk is read again. */
  readDisk: boolean;
}

export interface CheckResult {
  /** By URI. A file without any is left out. */
  diagnostics: Record<string, Diagnostic[]>;
  status: FolderStatus;
}

export const CheckRequest = new RequestType<CheckParams, CheckResult, void>('check');

/** Answers with the address that shows a document's check, or with null if no link can hold it. */
export const SiteLinkRequest = new RequestType<{ uri: string }, string | null, void>('siteLink');

export const DiskChangedNotification = new NotificationType0('diskChanged');
