// Fields whose schema is valid, and not what their Go seems to say.
import { likelyName } from '../../../core/likely-name.ts';
import type { Span } from '../../../core/source.ts';
import type { Fix } from '../../../core/types.ts';
import { code } from '../../../core/wording.ts';
import { fixFrom, replaceSpan } from '../../../input/edits.ts';
import type { GeneratedCrd } from '../crd/generate.ts';
import { isInline } from '../schema/presence.ts';
import type { GoField, GoType } from '../source/declarations.ts';
import { importedBy } from '../source/packages.ts';

export interface UnintendedSchema {
  code: 'go-duration' | 'tag-option' | 'option-as-name' | 'same-name';
  at: Span;
  field: string;
  /** The option or JSON name at fault. */
  written: string;
  fixes: Fix[];
}

const OPTIONS = ['omitempty', 'inline', 'omitzero', 'string'];

function tagFix({ tag }: GoField, written: string, meant: string): Fix[] {
  const offset = tag?.text.indexOf(written, tag.text.indexOf('json:"') + 5) ?? -1;
  if (!tag || offset < 0) return [];
  const at = tag.source.span(tag.start + offset, tag.start + offset + written.length);
  return fixFrom(`Write ${code(meant)}`, false, replaceSpan(at, meant));
}

function* unintendedIn({ fields, file }: GoType, { builder }: GeneratedCrd): Generator<UnintendedSchema> {
  const names = new Set<string>();
  for (const field of fields.filter((each) => builder.schemas.has(each))) {
    const [name = '', ...options] = field.json ?? [];
    const found = { at: field.tag ?? field.at, field: field.at.text, written: name, fixes: [] };
    const duration = field.type.find('QualifiedType').find((type) => {
      const imported = importedBy(file, type);
      return imported?.path === 'time' && imported.name === 'Duration';
    });
    if (duration) yield { ...found, code: 'go-duration', at: duration };
    for (const written of options.filter((option) => !OPTIONS.includes(option))) {
      const likely = likelyName(written.trim(), OPTIONS.slice(0, 2));
      if (likely) yield { ...found, code: 'tag-option', written, fixes: tagFix(field, `,${written}`, `,${likely}`) };
    }
    if (name === 'omitempty' || (name === 'inline' && field.name === '')) {
      yield { ...found, code: 'option-as-name', fixes: name === 'inline' ? tagFix(field, name, ',inline') : [] };
    } else if (!isInline(field) && names.size === names.add(name).size) yield { ...found, code: 'same-name' };
  }
}

export function unintendedSchemasIn(crds: GeneratedCrd[]): UnintendedSchema[] {
  const users = new Map(crds.flatMap((crd) => crd.types.map(({ type }) => [type, crd])));
  return [...users].flatMap(([type, crd]) => [...unintendedIn(type, crd)]);
}
