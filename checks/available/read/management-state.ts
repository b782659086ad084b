import { listAt, stringAt } from '../../core/json.ts';
import type { Source } from '../../core/source.ts';
import type { Workspace } from '../../core/workspace.ts';
import { hasPlaceholder } from '../../input/placeholders.ts';
import { knownOperator } from '../../platform/cluster-operators/catalogue.ts';
import type { DescribedConfig } from '../../platform/cluster-operators/describe.ts';
import type { ShownStatus } from '../../platform/cluster-operators/status.ts';
import type { Management } from '../analysis.ts';

const STATE_PATH = ['spec', 'managementState'];

/** The reasons that library-go, the image registry, node tuning and the samples operator give. */
function stateInReason({ conditions: { Available } }: ShownStatus): Management | undefined {
  const state = /^(?:Currently)?(Removed|Unmanaged)$/.exec(Available.reason)?.[1];
  // Any operator may call an outage "Removed", so that word is believed only of a healthy one.
  return state && (state === 'Unmanaged' || Available.status === 'True') ? { state, at: Available.at } : undefined;
}

/** A resource's plural and its kind agree up to their endings. */
function stem(word: string): string {
  return word.toLowerCase().replace(/(?:ies|y|s?s?es|s+|e)$/, '');
}

/** Finds each operator's own resource among the inputs. Three have the kind `Config`, so the group counts too. */
export class ManagementStates {
  /** For each resource, the last copy in each input; and the state of all copies, if they agree. */
  #resources = new Map<string, { bySource: Map<Source, Management>; agreed: Management | undefined }>();

  constructor({ context, manifests }: Workspace, described: DescribedConfig[]) {
    const live = context.filter(({ source }) => source.role === 'live');
    for (const manifest of [...live, ...manifests]) {
      const state = stringAt(manifest.value, ...STATE_PATH);
      if (!state || hasPlaceholder(state)) continue;
      const { group, ref } = manifest;
      // Of a cluster's Tuned resources, only the default one governs the operator.
      if (ref.kind === 'Tuned' && ref.name !== 'default') continue;
      this.#add(group, { state, at: manifest.valueSpan(STATE_PATH), kind: ref.kind, manifest });
    }
    for (const { group, ...management } of described) this.#add(group, management);
  }

  of(shown: ShownStatus): Management | undefined {
    for (const key of this.#keysOf(shown)) {
      const copies = this.#resources.get(key);
      const management = copies?.bySource.get(shown.at.source) ?? copies?.agreed;
      if (management) return management;
    }
    return stateInReason(shown);
  }

  #add(group: string, management: Management & { kind: string }): void {
    const key = `${group}/${stem(management.kind.slice(0, 100))}`;
    const copies = this.#resources.get(key) ?? { bySource: new Map(), agreed: management };
    if (copies.agreed?.state !== management.state) copies.agreed = undefined;
    copies.bySource.set(management.at.source, management);
    this.#resources.set(key, copies);
  }

  /** Known operators list each other's resources too, so `relatedObjects` is used only for unknown ones. */
  #keysOf({ name, manifest }: ShownStatus): string[] {
    const known = knownOperator(name);
    if (known) return known.operatorConfig ? [`${known.operatorConfig.group}/${stem(known.operatorConfig.kind)}`] : [];
    return listAt(manifest?.value, 'status', 'relatedObjects').map(
      (related) => `${stringAt(related, 'group')}/${stem(stringAt(related, 'resource')?.slice(0, 100) ?? '')}`,
    );
  }
}
