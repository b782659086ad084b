// The words for each of opm's refusals. The verdict quotes them too.
import type { Problem } from '../../core/convention.ts';
import { code, list } from '../../core/wording.ts';
import type { JudgedCatalog, Refusal } from '../analysis.ts';
import { onceForCopies } from './catalog-copies.ts';

type Words = (subject: string, names: string[]) => [message: string, remedy: string];

const some = (names: string[], conjunction = 'and'): string => list(names, conjunction, 4);
const KEEP_ONE = 'Keep one of them.';
const oneOf = (names: string[]): string =>
  names.length > 0
    ? `Set \`defaultChannel\` to ${some(names, 'or')}.`
    : 'Add an `olm.channel`, and name it in `defaultChannel`.';

// Each gets its subject and names already quoted.
const WORDS: Record<Refusal['code'], Words> = {
  'several-heads': (channel, heads) => [
    `The channel ${channel} has ${heads.length} heads: nothing replaces or skips ${some(heads, 'or')}.`,
    'Name each older one in the `replaces` or `skips` of a newer entry. A `skipRange` does not count for this.',
  ],
  'no-head': (channel) => [
    `The channel ${channel} has no head: each of its entries is replaced or skipped by another.`,
    'Take the newest version out of every `replaces` and `skips`.',
  ],
  circle: (channel, entries) => [
    `In the channel ${channel}, \`replaces\` runs in a circle through ${some(entries)}.`,
    'Let each entry replace an older one. The oldest needs no `replaces`.',
  ],
  'off-chain': (channel, entries) => [
    `In the channel ${channel}, ${some(entries)} ${entries.length > 1 ? 'are' : 'is'} stranded. The chain of \`replaces\` from the head ends at the first skipped entry, and must reach all that are not skipped.`,
    'Let the entry that skips a version replace the one before that version. Or add the stranded ones to its `skips`.',
  ],
  'not-a-string': (value) => [`${value} is not a string, so opm cannot read the document.`, 'Put it in quotes.'],
  'unknown-package': (name) => [
    `There is no \`olm.package\` named ${name} for this document.`,
    "Set `package` to the name of the catalog's `olm.package`.",
  ],
  'duplicate-package': (name) => [`The package ${name} is declared twice.`, KEEP_ONE],
  'invalid-package-name': (name) => [
    `${name} is not a valid name for a package.`,
    'Use at most 63 lower-case letters, digits and dashes.',
  ],
  'no-default-channel': (name, channels) => [`The package ${name} has no \`defaultChannel\`.`, oneOf(channels)],
  'unknown-default-channel': (name, channels) => [`The default channel ${name} does not exist.`, oneOf(channels)],
  unnamed: (what) => [`This item of ${what} has no name.`, 'Add `name`.'],
  'duplicate-channel': (name) => [
    `The channel ${name} is declared twice.`,
    'Put all its entries in one `olm.channel`.',
  ],
  'empty-channel': (name) => [`The channel ${name} has no entries.`, 'Add a version to `entries`.'],
  'duplicate-entry': (channel, entries) => [`The channel ${channel} lists ${some(entries)} twice.`, KEEP_ONE],
  'invalid-skip-range': (range) => [
    `The \`skipRange\` ${range} is no range of versions.`,
    'Write whole versions without a `v`, such as `>=1.0.0 <1.2.0`.',
  ],
  'invalid-skips': (channel) => [
    `In the channel ${channel}, this \`skips\` is not a list of names.`,
    'List the name of each skipped version, such as `widget.v1.1.0`.',
  ],
  'missing-bundle': (_, entries) => [
    `A channel lists ${entries.length > 1 ? `more versions than there are bundles. No image was found for ${some(entries, 'or')}` : `${some(entries)}, and there is no \`olm.bundle\` for it`}.`,
    "Add the bundle, or correct the entry: it takes the `metadata.name` of the bundle's ClusterServiceVersion.",
  ],
  'unlisted-bundle': (_, bundles) => [
    bundles.length > 1
      ? `There are more bundles than the channels list. No entry was found for ${some(bundles, 'or')}.`
      : `The bundle ${some(bundles)} is in no channel.`,
    "Add it to a channel's `entries`, or remove it.",
  ],
  'duplicate-bundle': (name) => [`The bundle ${name} is listed twice.`, KEEP_ONE],
  'package-property': (name, packages) => [
    `The bundle ${name} must have exactly one \`olm.package\` property, with the \`packageName\` ${some(packages)}.`,
    'Render the bundle again with `opm render`.',
  ],
  'invalid-version': (name, versions) => [
    `The version ${some(versions)} of ${name} is no semantic version.`,
    'Write three numbers without a `v`, such as `1.2.0`.',
  ],
  'duplicate-version': (name, versions) => [
    `${name} has the version ${some(versions)}, as another bundle does.`,
    'Give each bundle a version of its own.',
  ],
  'no-image': (name) => [`The bundle ${name} has no \`image\`.`, "Add the address of the bundle's image."],
  'rendered-bundle-in-template': () => [
    'In a basic template, an `olm.bundle` may have no `package` or `properties`.',
    'Keep only `schema` and `image`. opm reads the rest from the image.',
  ],
  'duplicate-deprecations': (name) => [
    `This repeats a deprecation in the package ${name}.`,
    'Keep one `olm.deprecations` document, with one entry for each thing.',
  ],
  'deprecates-unknown': (name, schemas) => [
    `This deprecates ${some(schemas)} ${name}, which the package does not have.`,
    'Name one of its `olm.channel` or `olm.bundle` documents. For `olm.package`, give no name.',
  ],
  'deprecation-without-message': (name) => [
    `The deprecation of ${name} has no message.`,
    'Add a `message` that tells users what to move to.',
  ],
  'unknown-template-field': (name) => [
    `A semver template has no field ${name}.`,
    'Its channels are `Candidate`, `Fast` and `Stable`. For other names, use a basic template.',
  ],
  'channel-type-preference': (type) => [
    `\`DefaultChannelTypePreference\` is ${type}, and the template generates no such channels.`,
    'Write `major` or `minor`, and set `GenerateMajorChannels` or `GenerateMinorChannels` to match.',
  ],
  'empty-template': () => [
    'This semver template lists no bundles.',
    'Add an `Image` to the `Bundles` of `Candidate`, `Fast` or `Stable`.',
  ],
};

export function describeRefusal({ code: type, subject, names }: Refusal): Pick<Problem, 'message' | 'remedy'> {
  const [message, remedy] = WORDS[type](code(subject), names.map(code));
  return { message, remedy };
}

export function refusalProblems(catalogs: JudgedCatalog[], isWanted: (code: Refusal['code']) => boolean): Problem[] {
  return onceForCopies(catalogs, ({ refusals }) =>
    refusals
      .filter((refusal) => isWanted(refusal.code))
      .map((refusal) => {
        const { message, remedy } = describeRefusal(refusal);
        const key = JSON.stringify([refusal.code, refusal.subject, refusal.names]);
        return {
          key,
          problem: { ...refusal.site, code: refusal.code, message: `${message} opm refuses the catalog.`, remedy },
        };
      }),
  );
}

export const isAboutHead = (type: Refusal['code']): boolean =>
  type === 'several-heads' || type === 'no-head' || type === 'circle';
