import { useState } from 'preact/hooks';
import type { Role, Skipped } from '../../../checks/index.ts';
import { NOT_LOADED } from '../checking/not-loaded.ts';
import type { Tabs } from '../state/use-tabs.ts';
import type { WorkState } from '../state/use-work.ts';
import type { Opened, Picked } from './files.ts';

/** Opening files and folders, from a picker or by a drop anywhere on the validator. */
export interface Opening {
  /** What the last folder's walk did not open. */
  leftOut: Skipped[];
  pick(picked: Picked[]): Promise<void>;
  drop(event: DragEvent): void;
}

function droppedIn(event: DragEvent): Picked[] {
  // The browser empties the list when the event ends.
  const items = Array.from(event.dataTransfer?.items ?? []).filter((item) => item.kind === 'file');
  return items.flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
}

function read(picked: Picked[]): Promise<Opened> {
  const nothing = (problem: string): Opened => ({ inputs: [], leftOut: [], problem });
  return import('./files.ts').then(
    ({ readPicked }) =>
      readPicked(picked).catch((error: Error) => nothing(`The browser could not read that: ${error.message}`)),
    () => nothing(`Nothing was opened. ${NOT_LOADED}`),
  );
}

export function useOpening(state: WorkState, tabs: Tabs): Opening {
  const [leftOut, setLeftOut] = useState<Skipped[]>([]);
  const old = state.work.inputs[tabs.activeOn('old')];

  async function open(picked: Picked[], role: Role | undefined): Promise<void> {
    const { inputs, leftOut, problem } = await read(picked);
    setLeftOut(leftOut);
    if (inputs.length > 0) {
      const next = state.addFiles(inputs.map((input) => (role ? { ...input, role } : input)));
      tabs.select(next.inputs.findLast((input) => input.text === inputs[0]?.text && input.role === role));
    }
    if (problem) state.complain(problem);
  }

  return {
    leftOut,
    // An old side that is still empty is where the reader wants them.
    pick: (picked) => open(picked, old?.text === '' ? old.role : undefined),
    drop(event) {
      const dropped = droppedIn(event);
      if (dropped.length === 0) return;
      event.preventDefault();
      void open(dropped, (event.target as Element).closest('[data-side="old"]') ? old?.role : undefined);
    },
  };
}
