// What clients print around the API server's answer, and what that tells about it.

import { firstPassing, memoisedWeakly } from '../../core/collections.ts';
import type { Span } from '../../core/source.ts';
import { CUT } from './pattern.ts';
import { matchesIn } from './search.ts';
import { unwrap } from './unwrap.ts';

/** `kubectl` stands for `oc` too. */
export type Client = 'kubectl' | 'helm' | 'argo-cd' | 'controller-runtime' | 'olm' | 'cvo';

/** The object that a message is about. Each wording names other parts of it. */
export interface NamedObject {
  kind: string;
  group: string | undefined;
  name: string | undefined;
}

export interface Frame {
  client: Client | undefined;
  subject: NamedObject | undefined;
}

/** Each opens a new message. */
const CLIENTS: [Client, RegExp][] = [
  ['kubectl', /Error from server|error: (?:error validating|unable to recognize|resource mapping)|Warning: /],
  ['helm', /(?:UPGRADE|INSTALLATION) FAILED|Helm (?:upgrade|install) failed/],
  ['argo-cd', /one or more (?:objects failed to apply|synchronization tasks)|ComparisonError|SyncError/],
  ['controller-runtime', /Reconciler error/],
  ['olm', /install strategy failed|InstallComponentFailed/],
  ['cvo', /Could not update \w{1,63} "|UpdatePayloadResourceInvalid/],
];

const SUBJECTS = [
  /(?<kind>[A-Z][A-Za-z\d]{0,62})(?:\.(?<group>[a-z\d.-]{1,253}))? "(?<name>[^\s"]{0,253})" is invalid/,
  /failed to create typed (?:patch|live) object \([^\s/]{0,63}\/(?<name>[^\s;]{0,253}); (?<group>[a-z\d.-]{0,253})\/\w{1,63}, Kind=(?<kind>\w{1,63})\)/,
  /cannot be handled as a (?<kind>\w{1,63})/,
  /ValidationError\((?<kind>\w{1,63})/,
  /cannot patch "(?<name>[^\s"]{1,253})" with kind (?<kind>\w{1,63})/,
  /GroupVersionKind: "(?<group>[a-z\d.-]{0,253})\/\w{1,63}, Kind=(?<kind>\w{1,63})" Name: "(?<name>[^\s"]{0,253})"/,
  /(?:applying|apply failed for) object [^\s/]{0,63}\/(?<name>\S{1,253}) (?<group>[a-z\d.-]{0,253})\/\w{1,63}, Kind=(?<kind>\w{1,63})/,
];

/** What a client adds after the answer, or between two answers. */
export const AFTER_ANSWER =
  / && |\.? \(retried \d{1,9} times\)|\. Retrying attempt|,error when |; error validating|; if you choose to ignore/;

function subjectOf({ kind = '', group, name }: Record<string, string | undefined>): NamedObject {
  const whole = (text: string): string => text.replaceAll(CUT, '');
  // kubectl writes "The Namespace", and a line may end between the two.
  return { kind: whole(kind.replace(`The${CUT}`, '')), group: group && whole(group), name: name && whole(name) };
}

const framesIn = memoisedWeakly((span: Span): { starts: number[]; frames: Frame[] } => {
  const openings = CLIENTS.flatMap(([client, pattern]) =>
    Array.from(matchesIn(span, pattern), ({ index }) => ({ index, client, subject: undefined })),
  );
  const subjects = SUBJECTS.flatMap((pattern) =>
    Array.from(matchesIn(span, pattern), ({ index, groups = {} }) => ({
      index,
      client: undefined,
      subject: subjectOf(groups),
    })),
  );
  const marks = [...openings, ...subjects].sort((a, b) => a.index - b.index);
  let client: Client | undefined;
  const frames = marks.map((mark) => {
    client = mark.client ?? client;
    return { client, subject: mark.subject };
  });
  return { starts: marks.map(({ index }) => index), frames };
});

/** Who printed the text at an offset of the unwrapped message, and about which object. */
export function frameAt(span: Span, offset: number): Frame {
  const { starts, frames } = framesIn(span);
  return frames[firstPassing(starts, (start) => start > offset) - 1] ?? { client: undefined, subject: undefined };
}

/** Where the words begin that name the client or the object. */
export function frameStart(span: Span, offset: number): number | undefined {
  const { starts } = framesIn(span);
  return starts[firstPassing(starts, (start) => start > offset) - 1];
}

/** Where the next message or the next object begins. */
export function frameEnd(span: Span, offset: number): number {
  const { starts } = framesIn(span);
  return starts[firstPassing(starts, (start) => start > offset)] ?? unwrap(span).text.length;
}
