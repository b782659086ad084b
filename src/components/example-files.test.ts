import { expect, it } from 'vitest';
import { shownFiles } from './example-files.ts';

const text = (middle) => [...'abcdefghij', ...middle, ...'klmnopqrst'].join('\n');
const inView = ({ stretches }) =>
  stretches.flatMap(({ lines, isFolded }) =>
    isFolded ? lines.length : lines.map(({ text, change }) => (change ? `${change} ${text}` : text)),
  );

it('shows a file that has an old version as their difference, and folds the old one', () => {
  const inputs = [
    { name: 'crd.yaml', text: text('N') },
    { name: 'previous/crd.yaml', text: text('O'), role: 'previous' },
  ];
  const [current, old] = shownFiles(inputs, inputs, []);
  expect(inView(current)).toEqual([7, ...'hij', 'removed O', 'added N', ...'klm', 7]);
  expect(old.isOpen).toBe(false);
});

it('marks where a file differs from the opposite example’s, and keeps its findings in view', () => {
  const [wrong, right] = ['', 'R'].map((middle) => [{ name: 'crd.yaml', text: text(middle) }]);
  expect(inView(shownFiles(right, wrong, [])[0])).toEqual([7, ...'hij', 'differs R', ...'klm', 7]);
  expect(inView(shownFiles(wrong, right, [{ file: 'crd.yaml', line: 1 }])[0])).toEqual([...'abcdefghijklm', 7]);
});
