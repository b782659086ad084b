import { expect, it } from 'vitest';
import { Source } from '../../core/source.ts';
import { acrossBreaks } from './pattern.ts';
import { matchesIn } from './search.ts';
import { unwrap } from './unwrap.ts';

const PATTERN = /(?<!not )operator (\w{1,20}) is (?:down|up)\b/;
const found = (matches) => Array.from(matches, (match) => [match.index, ...match]);

it.each([0, 1, 4, 9, 20, 30])(
  'finds what one search of a long text finds, %i before the end of a section',
  (before) => {
    const messages = ' not operator a is up, operator dns is down ';
    const text = `${'x'.repeat(2 ** 17 - before)}${messages}${'x'.repeat(2 ** 18)}${messages}`;
    const span = new Source({ name: 'log', text }, 0).whole;
    const matches = found(matchesIn(span, PATTERN));
    expect(matches).toHaveLength(2);
    expect(matches).toEqual(found(unwrap(span).text.matchAll(acrossBreaks(PATTERN))));
  },
);
