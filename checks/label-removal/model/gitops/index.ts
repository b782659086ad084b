import { code } from '../../../core/wording.ts';
import type { Applier } from '../../../platform/appliers.ts';
import { MODELS } from '../appliers/index.ts';
import { eachMap, merged, NO_KEYS, without } from '../key-maps.ts';
import { isOnTemplate } from '../maps.ts';
import { submit } from '../server/submit.ts';
import type { ApplierModel, Cause, Circumstances, Past, Sent, Stored, Write } from '../types.ts';
import { effectsOn, toolAtWork } from './instructions.ts';
import type { Effect, GitOpsTool, Instruction } from './tool.ts';

const OF_UPDATES_ONLY: Cause['type'][] = ['selector-changed', 'job-template', 'claim-template'];

function quoted({ key, value }: Instruction): string {
  return code(`${key}: ${value}`);
}

function writeUnder(tool: GitOpsTool, plain: ApplierModel, live: Stored | undefined): ApplierModel['update'] {
  return (before, sent, given) => {
    const effects = effectsOn(tool, sent, live);
    const switched = (['client-side', 'server-side'] as const).find((effect) => effects.has(effect));
    const model = switched ? MODELS[switched] : plain;
    const circumstances: Circumstances = { ...given, keepsOthers: effects.has('keep-others') };
    const because = (effect: Effect, outcome: string, write: Write): Write => {
      const instruction = effects.get(effect);
      const caveat = instruction ? [`${tool.name} ${outcome}, because of ${quoted(instruction)}.`] : [];
      return { ...write, caveats: [...caveat, ...(write.caveats ?? [])] };
    };
    const recreated = (effect: Effect): Write =>
      because(effect, 'deletes the object and creates it again', model.create(sent, circumstances));

    const createOnly = effects.get('create-only');
    if (createOnly) {
      const reason = `${tool.name} does not update an object with ${quoted(createOnly)}`;
      return { stored: before, causes: [], unwritten: { reason, remedy: `take off ${code(createOnly.key)}` } };
    }
    // Whatever an unknown instruction does, what a create refuses is still refused.
    if (effects.has('skip') || effects.has('unknown')) return model.create(sent, circumstances);
    if (effects.has('recreate')) return recreated('recreate');
    const isForced = effects.has('recreate-if-refused');
    if (effects.has('replace')) {
      if (isForced && !tool.neverRecreates?.includes(sent.kind)) return recreated('recreate-if-refused');
      const maps = eachMap(sent, ({ strings }) => strings);
      return because('replace', 'writes the manifest over the whole object', submit(sent, { maps }, before));
    }
    const write = model.update(before, sent, circumstances);
    const isRefused = write.causes.some(({ type }) => OF_UPDATES_ONLY.includes(type));
    if (isForced && isRefused) return recreated('recreate-if-refused');
    return switched ? because(switched, `uses ${switched} apply`, write) : write;
  };
}

function underTool(tool: GitOpsTool, plain: ApplierModel, { live, revisions }: Past): ApplierModel {
  const wasOurs = (key: string): boolean => revisions.at(-1)?.maps[0]?.strings.has(key) ?? false;
  const tracking = new Set(live && tool.trackingKeys(live.maps).filter((key) => !wasOurs(key)));
  const named = (circumstances: Circumstances): Circumstances => ({ ...circumstances, fieldManager: tool.managers[0] });
  // The tool adds its tracking keys to the manifest, so they stay whatever the write does.
  const tracked = (sent: Sent, write: Write): Write => {
    const { stored } = write;
    if (!stored || !live) return write;
    const maps = eachMap(sent, ({ name }) => {
      const own = isOnTemplate(name) ? NO_KEYS : without(live.maps[name], (key) => !tracking.has(key));
      return merged(own, stored.maps[name]);
    });
    return { ...write, stored: { ...stored, maps } };
  };
  const update = writeUnder(tool, plain, live);
  return {
    ...plain,
    handling(sent) {
      const effects = effectsOn(tool, sent, live);
      const [skip, unknown] = [effects.get('skip'), effects.get('unknown')];
      const unanswered =
        (skip && `${tool.name} does not apply the manifest, because of ${quoted(skip)}`) ??
        (unknown && `cannot tell what ${tool.name} does with ${quoted(unknown)}`);
      return { ...plain.handling(sent), unanswered };
    },
    create: (sent, circumstances) => tracked(sent, plain.create(sent, named(circumstances))),
    update: (before, sent, circumstances) => tracked(sent, update(before, sent, named(circumstances))),
    isOwnKey: (key) => tracking.has(key) || (plain.isOwnKey?.(key) ?? false),
  };
}

/** The applier's model, as Argo CD or Flux runs it where the inputs show one of them. */
export function modelFor(applier: Applier, sent: Sent, past: Past, fieldManager: string | undefined): ApplierModel {
  const tool = toolAtWork(applier, sent, past.live, fieldManager);
  return tool ? underTool(tool, MODELS[applier], past) : MODELS[applier];
}
