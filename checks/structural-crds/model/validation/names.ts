import { dnsLabelFaults, subdomainFaults } from '../../../platform/names.ts';
import { type Cause, invalid, place, required, unsupported } from '../crd/cause.ts';
import type { Definition, Names } from '../crd/definition.ts';

function* checkResourceNames(names: Names): Generator<Cause> {
  const derived = { singular: names.kind.toLowerCase(), listKind: names.kind && `${names.kind}List` };
  const kindIsSound = dnsLabelFaults(derived.singular).length === 0;
  for (const key of ['plural', 'kind', 'singular', 'listKind'] as const) {
    const [value, at] = [names[key], place('spec', 'names', key)];
    // A name made from a faulty `kind` is fixed there.
    if ((key === 'singular' || key === 'listKind') && value === derived[key] && !kindIsSound)
      at.path = ['spec', 'names', 'kind'];
    const [fault] = dnsLabelFaults(key === 'kind' || key === 'listKind' ? value.toLowerCase() : value);
    if (value === '') yield required(at, 'name-key-missing');
    else if (fault) yield invalid(at, { code: 'name-syntax', value, fault });
  }
  if (names.kind && names.kind === names.listKind)
    yield invalid(place('spec', 'names', 'listKind'), 'list-kind-is-kind');
  for (const key of ['shortNames', 'categories'] as const) {
    for (const [index, value] of names[key].entries()) {
      const [fault] = dnsLabelFaults(value);
      if (fault) yield invalid(place('spec', 'names', key, index), { code: 'name-syntax', value, fault });
    }
  }
}

export function* checkNames({ group, scope, names }: Definition): Generator<Cause> {
  const [groupAt, scopeAt] = [place('spec', 'group'), place('spec', 'scope')];
  const [fault] = subdomainFaults(group);
  if (group === '') yield required(groupAt, 'group-missing');
  else if (fault) yield invalid(groupAt, { code: 'name-syntax', value: group, fault });
  else if (!group.includes('.')) yield invalid(groupAt, 'group-without-dot');
  if (scope === '') yield required(scopeAt, 'scope-missing');
  else if (!['Cluster', 'Namespaced'].includes(scope))
    yield unsupported(scopeAt, { code: 'scope-unknown', value: scope });
  yield* checkResourceNames(names);
}
