import { expect, it } from 'vitest';
import { proposeUpgrade } from './upgrade-proposal.ts';

const namespace = (extra) => `apiVersion: v1\nkind: Namespace\nmetadata:\n  name: web\n  ${extra}\n`;
const OLD = namespace('labels: {a: b}');
const NEW = namespace('labels: {}');
const LIVE = namespace('uid: "1"');
const propose = (...texts) => proposeUpgrade(texts.map((text, index) => ({ name: `${index}`, text })));
const rolesAndTexts = ({ inputs }) => inputs.map(({ role, text }) => [role, text.trim()]);

it('splits one paste, taking the first version as the previous one', () => {
  expect(rolesAndTexts(propose(`${OLD}---\n${NEW}`))).toEqual([
    [undefined, NEW.trim()],
    ['previous', OLD.trim()],
  ]);
});

it('takes an object that came from a cluster as the live one, wherever it stands', () => {
  expect(rolesAndTexts(propose(NEW, LIVE))).toEqual([
    [undefined, NEW.trim()],
    ['live', LIVE.trim()],
  ]);
});

it('splits the two fenced blocks of a comment', () => {
  const { inputs } = propose(`Before:\n\`\`\`yaml\n${OLD}\`\`\`\nAfter:\n\`\`\`yaml\n${NEW}\`\`\`\n`);
  expect(inputs.map(({ text }) => text.includes('a: b'))).toEqual([false, true]);
});

it('proposes nothing for equal copies or different objects', () => {
  expect(propose(OLD, OLD)).toBeUndefined();
  expect(propose(OLD, NEW.replace('web', 'db'))).toBeUndefined();
});
