import type { JSX } from 'preact';
import { withoutBackticks } from '../../parts/prose-text.ts';
import type { VersionNode } from './nodes.ts';

// In pixels at the graph's own size. It shrinks to fit, and the list takes over where that would be too small.
const CHARACTER = 7;
const BOX_HEIGHT = 24;
const LEAST_WIDTH = 62;
const LONGEST_LABEL = 14;
const GAP = 26;
const ROW_WIDTH = 560;
const ARC_ROOM = 30;
const ROW_HEIGHT = ARC_ROOM + BOX_HEIGHT + 18;

interface Box extends VersionNode {
  order: number;
  row: number;
  /** Of its centre. */
  x: number;
  y: number;
}

const shortened = (label: string): string =>
  label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;

/** Oldest first, in rows that turn at each end, so that neighbours always touch. */
function layOut(nodes: VersionNode[], width: number): Box[] {
  const perRow = Math.floor((ROW_WIDTH + GAP) / (width + GAP));
  return nodes.toReversed().map((node, order) => {
    const row = Math.floor(order / perRow);
    const column = row % 2 === 0 ? order % perRow : perRow - 1 - (order % perRow);
    return {
      ...node,
      order,
      row,
      x: column * (width + GAP) + width / 2 + 1,
      y: row * ROW_HEIGHT + ARC_ROOM + BOX_HEIGHT / 2,
    };
  });
}

type Point = [x: number, y: number];

/** The four points of a cubic curve: straight to a neighbour, and else an arc that comes down on its target. */
function curve(from: Box, to: Box, width: number): [Point, Point, Point, Point] {
  const side = Math.sign(to.x - from.x);
  const top = to.y - BOX_HEIGHT / 2;
  if (from.row !== to.row) {
    const bottom = from.y + (to.row > from.row ? BOX_HEIGHT / 2 : -BOX_HEIGHT / 2);
    // Off centre, to keep clear of the word below a box.
    const offset = (width / 2 - 4) * (side || 1);
    const end = side === 0 ? to.x + offset : to.x;
    return [
      [from.x + offset, bottom],
      [from.x + offset, bottom + ARC_ROOM],
      [end, top - ARC_ROOM],
      [end, top],
    ];
  }
  if (Math.abs(to.order - from.order) === 1) {
    const [start, end] = [from.x + (side * width) / 2, to.x - (side * width) / 2];
    return [
      [start, to.y],
      [start, to.y],
      [end - side, to.y],
      [end, to.y],
    ];
  }
  const peak = top - Math.min(ARC_ROOM + 6, 16 + 4 * Math.abs(to.order - from.order));
  return [
    [from.x, top],
    [from.x, peak],
    [to.x, peak],
    [to.x, top],
  ];
}

function Arrow({ from, to, width }: { from: Box; to: Box; width: number }): JSX.Element {
  const [start, first, second, end] = curve(from, to, width);
  const failure = from.next?.failure;
  const angle = (Math.atan2(end[1] - second[1], end[0] - second[0]) * 180) / Math.PI;
  const [x, y] = ([0, 1] as const).map((axis) => (start[axis] + 3 * first[axis] + 3 * second[axis] + end[axis]) / 8);
  return (
    <g class="channel-step" data-tone={failure && 'bad'}>
      <title>{`${from.label} to ${to.label}${failure ? ` fails. ${withoutBackticks(failure)}` : ''}`}</title>
      <path d={`M${start} C${first} ${second} ${end}`} />
      <polygon points="0,0 -6,-3.5 -6,3.5" transform={`translate(${end}) rotate(${angle})`} />
      {failure && (
        <text x={x} y={y}>
          ×
        </text>
      )}
    </g>
  );
}

export function ChannelGraph({ nodes }: { nodes: VersionNode[] }): JSX.Element {
  const width = nodes.reduce(
    (most, { label }) => Math.max(most, shortened(label).length * CHARACTER + 12),
    LEAST_WIDTH,
  );
  const boxes = layOut(nodes, width);
  const byName = new Map(boxes.map((box) => [box.name, box]));
  const height = ((boxes.at(-1)?.row ?? 0) + 1) * ROW_HEIGHT;
  return (
    <svg class="channel-graph" viewBox={`0 0 ${ROW_WIDTH + 2} ${height}`} width={ROW_WIDTH + 2} aria-hidden="true">
      {boxes.map((from) => {
        const to = byName.get(from.next?.name ?? '');
        return to && <Arrow key={from.name} from={from} to={to} width={width} />;
      })}
      {boxes.map(({ name, label, x, y, tone, state, isListed }) => (
        <g key={name} class="channel-version" data-tone={tone} data-outside={!isListed || undefined}>
          <title>{name}</title>
          <rect x={x - width / 2} y={y - BOX_HEIGHT / 2} width={width} height={BOX_HEIGHT} rx={5} />
          <text x={x} y={y}>
            {shortened(label)}
          </text>
          {state && (
            <text class="channel-state" x={x} y={y + BOX_HEIGHT / 2 + 9}>
              {state}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}
