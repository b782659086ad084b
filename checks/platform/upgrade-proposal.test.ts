import { expect, it } from 'vitest';
import { proposeUpgrade } from './upgrade-proposal.ts';

const namespace = (extra) => `apiVersion: v1\nkind: Namespace\nmetadata:\n  name: web\n  ${extra}\n`;
const OLD = namespace('labels: {a: b}');
const NEW = namespace('labels: {}');
const LIVE = namespace('uid: "1"');
const propose = (...texts) => proposeUpgrade(texts.map((text, index) => ({ name: `${index}`, text })));
const rolesAndTexts = ({ orderings }, which = 0) =>
  orderings[which].inputs.map(({ role, text }) => [role, text.trim()]);

it('splits one paste, taking the first version as the previous one', () => {
  expect(rolesAndTexts(propose(`${OLD}---\n${NEW}`))).toEqual([
    [undefined, NEW.trim()],
    ['previous', OLD.trim()],
  ]);
});

it('has nothing to propose for an object that came from a cluster, which is the live one already', () => {
  expect(propose(NEW, LIVE)).toBeUndefined();
});

it('splits the two fenced blocks of a comment', () => {
  const {
    orderings: [{ inputs }],
  } = propose(`Before:\n\`\`\`yaml\n${OLD}\`\`\`\nAfter:\n\`\`\`yaml\n${NEW}\`\`\`\n`);
  expect(inputs.map(({ text }) => text.includes('a: b'))).toEqual([false, true]);
});

it('proposes nothing for equal copies or different objects', () => {
  expect(propose(OLD, OLD)).toBeUndefined();
  expect(propose(OLD, NEW.replace('web', 'db'))).toBeUndefined();
});

it('also offers the other order, and names the old version of each', () => {
  const proposal = propose(`${OLD}---\n${NEW}`);
  expect(proposal.orderings.map(({ old }) => old)).toEqual(['The first', 'The second']);
  expect(rolesAndTexts(proposal, 1).at(-1)).toEqual(['previous', NEW.trim()]);
});

it('pairs two ClusterServiceVersions of one package, taking the lower version and its bundle as old', () => {
  const csv = (name, version) =>
    `apiVersion: operators.coreos.com/v1alpha1\nkind: ClusterServiceVersion\nmetadata: {name: ${name}.v${version}}\nspec: {version: ${version}}\n`;
  const [likely] = proposeUpgrade([
    { name: 'new/csv.yaml', text: csv('widget', '1.10.0') },
    { name: 'old/csv.yaml', text: csv('widget', '1.9.0') },
    { name: 'old/service.yaml', text: 'apiVersion: v1\nkind: Service\nmetadata: {name: metrics}\n' },
  ]).orderings;
  expect(likely.old).toBe('`widget.v1.9.0`');
  expect(likely.inputs.map(({ role }) => role)).toEqual([undefined, 'previous', 'previous']);
  expect(propose(csv('widget', '1.0.0'), csv('gadget', '2.0.0'))).toBeUndefined();
});
