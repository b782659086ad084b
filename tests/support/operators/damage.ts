import fc from 'fast-check';

// What terminals, mail and bug trackers do to pasted output.

const eachLine = (change) => (text) => text.replace(/^.+$/gm, change);
const named = (name, apply) => ({ apply, toString: () => name });
const fixed = (damages) => Object.entries(damages).map(([name, apply]) => fc.constant(named(name, apply)));
const atWidth = (name, apply) =>
  fc.integer({ min: 64, max: 130 }).map((width) => named(`${name} at ${width}`, (text) => apply(text, width)));

const OTHER_TABLES = `$ oc get clusterversion
NAME      VERSION   AVAILABLE   PROGRESSING   SINCE   STATUS
version   4.16.11   True        False         3h      Cluster version is 4.16.11
$ oc get mcp
NAME     CONFIG                 UPDATED   UPDATING   DEGRADED   MACHINECOUNT   AGE
master   rendered-master-0a1b   True      False      False      3              9d
`;

/** Other text before and after. */
export const surroundings = fc.oneof(
  ...fixed({
    nothing: (text) => text,
    prompt: (text) => `[core@bastion ~]$ oc get co\n${text}[core@bastion ~]$\n`,
    fence: (text) => `The network looks fine to me:\n\n\`\`\`\n${text}\`\`\`\n\nIs storage to blame? True enough.\n`,
    jira: (text) => `Actual results:\n{code:none}\n${text}{code}\nExpected results: the console works\n`,
    'other tables': (text) => `${OTHER_TABLES}$ oc get co\n${text}${OTHER_TABLES}`,
  }),
);

/** Keeps every line, and every offset within one. */
export const mildDamage = fc.oneof(
  ...fixed({
    CRLF: (text) => text.replace(/\r?\n/g, '\r\n'),
    quote: eachLine((line) => `> ${line}`),
    indent: eachLine((line) => `    ${line}`),
    trim: eachLine((line) => line.trimEnd()),
  }),
);

export const heavyDamage = fc.oneof(
  ...fixed({
    'collapse spaces': (text) => text.replace(/ +/g, ' '),
    'one line': (text) => text.replace(/\s+/g, ' '),
    'join lines': (text) => text.replace(/\r?\n/g, ' '),
    'double spacing': (text) => text.replaceAll('\n', '\n\n'),
    'no-break spaces': (text) => text.replace(/ {2}/g, '\u00A0 '),
    tabs: (text) => text.replace(/ {3,}/g, '\t'),
  }),
  atWidth('terminal wrap', (text, width) => text.replace(new RegExp(`.{${width}}(?=.)`, 'g'), '$&\n')),
  atWidth('word wrap', (text, width) =>
    text.replace(new RegExp(`(?=.{${width}})(.{0,${width - 1}}\\S) +`, 'g'), '$1\n'),
  ),
);

export const cutLines = atWidth('cut', (text, width) => eachLine((line) => line.slice(0, width))(text));
