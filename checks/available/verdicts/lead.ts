import type { Lead } from '../verdict.ts';

const LONGEST_MESSAGE = 1000;

export const NODES = { purpose: 'The nodes', command: 'oc get nodes' };

export function lead(title: string, parts: Partial<Lead>): Lead {
  const message = parts.message?.trim().slice(0, LONGEST_MESSAGE) || null;
  return { name: null, title, advice: null, namespace: null, component: null, commands: [], ...parts, message };
}
