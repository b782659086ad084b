import type { JSX } from 'preact';
import { Evidence, Paged, VerdictList } from '../parts/index.ts';
import { ChannelGraph } from './catalog/ChannelGraph.tsx';
import { ChannelList } from './catalog/ChannelList.tsx';
import { type Catalog, type Channel, isTroubled, nodesOf } from './catalog/nodes.ts';

function ChannelView({ channel, isDefault }: { channel: Channel; isDefault: boolean }): JSX.Element {
  return (
    <div class="channel">
      <p class="channel-name">
        Channel <code>{channel.name}</code> {isDefault && <span class="badge">default</span>}{' '}
        {channel.deprecated && (
          <span class="badge" data-tone="caution">
            deprecated
          </span>
        )}{' '}
        {channel.head === null && (
          <span class="badge" data-tone="bad">
            no single head
          </span>
        )}
      </p>
      <Paged
        items={nodesOf(channel)}
        size={16}
        wrap={(nodes) => (
          <>
            <ChannelGraph nodes={nodes} />
            <ChannelList name={channel.name} nodes={nodes} />
          </>
        )}
      />
    </div>
  );
}

function Detail({ verdict: { channels, defaultChannel, tone, evidence } }: { verdict: Catalog }): JSX.Element {
  const rank = (channel: Channel): number => 2 * Number(isTroubled(channel)) + Number(channel.name === defaultChannel);
  return (
    <div class="catalog stack">
      {tone !== 'good' && <Evidence lines={evidence} />}
      <Paged items={channels.toReversed().sort((a, b) => rank(b) - rank(a))} size={4}>
        {(channel) => <ChannelView key={channel.name} channel={channel} isDefault={channel.name === defaultChannel} />}
      </Paged>
      {channels.length > 0 && (
        <p class="catalog-legend muted" aria-hidden="true">
          An arrow leads to the version that is offered next. A dashed box is a version outside the channel.
        </p>
      )}
    </div>
  );
}

export default function CatalogView({ verdicts }: { verdicts: Catalog[] }): JSX.Element {
  return <VerdictList verdicts={verdicts} Detail={Detail} />;
}
