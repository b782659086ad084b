import type { JSX } from 'preact';
import { Prose } from '../../parts/index.ts';
import type { VersionNode } from './nodes.ts';

/** The graph in words. It takes the graph's place where that has no room, and always for screen readers. */
export function ChannelList({ name, nodes }: { name: string; nodes: VersionNode[] }): JSX.Element {
  return (
    <ul class="channel-list" aria-label={`Versions in the channel ${name}, newest first`}>
      {nodes.map(({ name, label, isListed, state, tone, next, nextOlmV1 }) => (
        <li key={name}>
          <code>{label}</code>
          {!isListed && ' (outside the channel)'}{' '}
          {state && (
            <span class="badge" data-tone={tone}>
              {state}
            </span>
          )}{' '}
          {next && (
            <>
              is offered <code>{next.label}</code>.{' '}
            </>
          )}
          {next?.failure && (
            <>
              <span class="badge" data-tone="bad">
                fails
              </span>{' '}
              <Prose text={next.failure} />{' '}
            </>
          )}
          {nextOlmV1 && (
            <span class="muted">
              OLM v1 offers <code>{nextOlmV1}</code>.
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
