import { groupBy } from '../../core/collections.ts';
import { formatPath, type Path } from '../../core/json.ts';
import type { Span } from '../../core/source.ts';
import { code, list } from '../../core/wording.ts';
import type { Manifest } from '../../core/workspace.ts';
import { NEWEST_SERVER } from '../../platform/releases/server-profile.ts';
import type { Fault, InputCrd } from '../analysis.ts';
import { spanWithin } from '../model/cel/span.ts';
import { type Cause, isGivenBy } from '../model/crd/cause.ts';
import { wordsOf } from '../words.ts';
import { withAllDigits } from './long-integers.ts';

type Standing = 'now' | 'later' | 'tolerated' | 'note';

const AFTERWORD: Record<Standing, string> = {
  now: '',
  later: ' The server reports this only once the other errors are fixed.',
  tolerated: ' v1beta1 accepts this, and v1 refuses it.',
  note: '',
};

/** Paths into a schema are long, and these differ from the finding's own only at the end. */
function ending(field: string): string {
  return code(field.length > 60 ? `…${field.split('.').slice(-2).join('.')}` : field);
}

export function spanOf(manifest: Manifest, { path, reason, within }: Cause): Span {
  if (within) return spanWithin(manifest, path, within) ?? manifest.valueSpan(path);
  const blamesKey = reason === 'FieldValueForbidden' || reason === 'FieldValueRequired';
  return blamesKey ? manifest.keySpan(path) : manifest.valueSpan(path);
}

/** Tells whether a path is at or below one of these. */
function underAny(paths: Path[]): (path: Path) => boolean {
  const keys = new Set(paths.map(formatPath));
  return (path) => keys.size > 0 && path.some((_, end) => keys.has(formatPath(path.slice(0, end + 1))));
}

/** The NonStructuralSchema condition spells a schema's paths by version, even a common schema's. */
function asInCondition(cause: Cause): Cause {
  return { ...cause, field: cause.field.replace(/^spec\.validation\./, 'spec.versions[0].schema.') };
}

function* standingsOf({ undecodable, creation, definition }: InputCrd): Generator<[Cause, Standing]> {
  for (const cause of undecodable) yield [cause, 'now'];
  // A value that does not decode is taken as absent, which is no second fault.
  const isUndecodable = underAny(undecodable.map(({ path }) => path));
  const decodes = ({ path }: Cause): boolean => !isUndecodable(path);
  const reported = [...creation.causes, ...creation.repeats].filter(decodes);
  for (const cause of reported) yield [cause, undecodable.length > 0 ? 'later' : 'now'];
  // A keyword that has to go for another reason is not blamed for standing at the root too.
  const isOfRoot = ({ code }: Cause): boolean => code === 'root-keyword-with-status';
  const blamed = new Set(
    [...reported, ...creation.unreported].flatMap((each) => (isOfRoot(each) ? [] : formatPath(each.path))),
  );
  for (const cause of creation.unreported.filter(decodes)) {
    if (isOfRoot(cause) && blamed.has(formatPath(cause.path))) continue;
    const isUnknownType = cause.code === 'type-unknown' && cause.reason === 'FieldValueNotSupported';
    const isTolerated = !creation.mustBeStructural || (definition.api === 'v1beta1' && isUnknownType);
    yield isTolerated ? [asInCondition(cause), 'tolerated'] : [cause, 'later'];
  }
  for (const cause of creation.notes) yield [cause, 'note'];
}

/** Only older servers give the cause. `releaseFaults` reports it, with the release that it needs. */
export function isTooNew(cause: Cause, { definition }: InputCrd): boolean {
  return (
    cause.code === 'expression-too-new' ||
    cause.code === 'v1-not-served' ||
    (definition.api === 'v1' && !isGivenBy(cause, NEWEST_SERVER))
  );
}

// biome-ignore format: a plain list
const LEFT_BY_CONVERSION: Cause['code'][] = [
  'schema-missing', 'no-versions', 'scope-missing', 'no-url-or-service', 'review-versions-missing', 'key-undeclared',
];

function unfinishedConversion(crd: InputCrd): Pick<Fault, 'remedy' | 'fixes'> {
  const remedy =
    'Finish the move from v1beta1. In v1, `spec.validation` is the `schema` of each version, which also has its own `subresources` and columns.';
  return { remedy, fixes: crd.conversionFixes() };
}

/** One fault for each rule and place, whether the server reports it now, later or never. */
export function faultsOf(crd: InputCrd): Fault[] {
  const { manifest, generated } = crd;
  const { api, versions } = crd.definition;
  const fixesAreUnsafe =
    versions.length > 1 && versions.some((version) => (api === 'v1beta1' ? version.schema : version.selectableFields));
  const all = Array.from(standingsOf(crd), ([cause, standing]) => ({ cause, standing, ...wordsOf(cause) }));
  // A default that has to go need not be fixed too.
  const isMisplaced = underAny(all.flatMap(({ rule, cause }) => (rule === 'misplaced-default' ? [cause.path] : [])));
  const own = all.filter(
    ({ cause, rule }) =>
      !cause.secondary && !isTooNew(cause, crd) && !(rule === 'invalid-default' && isMisplaced(cause.path)),
  );
  return [...groupBy(own, ({ rule, cause }) => `${rule} ${formatPath(cause.path)}`).values()].flatMap(
    ([first, ...others]) => {
      if (!first) return [];
      const { cause, standing, message, ...advice } = first;
      const otherFields = new Set(others.flatMap((other) => (other.standing === standing ? other.cause.field : [])));
      otherFields.delete(cause.field);
      const alias = otherFields.size > 0 ? ` The server also reports it at ${list([...otherFields].map(ending))}.` : '';
      return {
        ...advice,
        cause,
        manifest,
        generated,
        fixesAreUnsafe,
        ...(crd.isHalfConverted && LEFT_BY_CONVERSION.includes(cause.code) && unfinishedConversion(crd)),
        problem: {
          at: spanOf(manifest, cause),
          message: withAllDigits(message, manifest, cause.path) + alias + AFTERWORD[standing],
          ...(standing === 'tolerated' && { severity: 'warning' }),
          object: manifest.ref,
          path: formatPath(cause.path),
          serverPath: cause.field,
          code: cause.code,
        },
      };
    },
  );
}
