import { CORE_SCHEMA, FAILSAFE_SCHEMA, load } from 'js-yaml';

export type Settings = Record<string, unknown>;

export function asSettings(value: unknown): Settings {
  return typeof value === 'object' && value !== null ? (value as Settings) : {};
}

/**
 * Reads a kustomization or a file of a chart. Every scalar is text, unless `isTyped`.
 * Gives nothing for a file that does not parse: the tool itself says best what is wrong with it.
 */
export function settingsIn(text: string | Buffer | undefined, isTyped = false): Settings {
  try {
    return asSettings(load(String(text ?? ''), { schema: isTyped ? CORE_SCHEMA : FAILSAFE_SCHEMA, json: true }));
  } catch {
    return {};
  }
}

export function settingAt(settings: unknown, keys: string[]): unknown {
  return keys.reduce(
    (value, key) => (Object.hasOwn(asSettings(value), key) ? asSettings(value)[key] : undefined),
    settings,
  );
}
