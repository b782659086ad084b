// Which keys, flags and variables name a credential.

/** Every credential's name holds one of these, so a search for them finds the few names worth a closer look. */
export const CREDENTIAL_HINT = 'pass|pw|token|secret|key|cred|auth|pin|cookie';

const QUALIFIER = / (?:value|data|hash|b64|base64|string|plain|text|code|old|new|\d+)$/;
const PASSWORD = /(?:pass(?:word|wd|phrase)s?|(?:^| )(?:pass|passcode|pwd?|pin|htpasswd))$/;
/** `cloud-credential` is an operator. */
const TOKEN = /(?:tokens?|(?:^| )(?:(?<!cloud )credentials?|creds|auth|authorization|cookie))$/;
const KEY =
  /(?:api|access|secret|private|license|licence|encryption|signing|master|account|client|shared|session|routing|service|auth|app|ssh|tls) ?keys?$/;
/** `existingSecret` and `tlsSecret` hold the name of a Secret. */
const SECRET = /(?<!(?:existing|from|pull|tls|ca|certs?|certificate|config|credentials?|external|sealed) ?)secret$/;
const SEVERAL = /(?:^| )(?:credentials|creds|passwords|tokens)$/;
const SETTING =
  /(?:^| )(?:names?|namespace|key|kind|group|version|ref|from|source|type|mode|provider|path|file|dir|url|secret|map|env|optional|enabled)$/;
const SWITCH = /^(?:use|enable|disable|allow|skip|automount) /;

function spelledOut(name: string): string {
  const words = name.replace(/(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z]{2})|[^A-Za-z\d]+/g, ' ');
  return words.trim().toLowerCase().replace(QUALIFIER, '');
}

export function namesPassword(name: string): boolean {
  return PASSWORD.test(spelledOut(name));
}

export function namesSeveral(name: string): boolean {
  return SEVERAL.test(spelledOut(name));
}

/** Such as `secretName`, `key` or `mode`: it says where a credential is, or what kind. */
export function namesSetting(name: string): boolean {
  return SETTING.test(spelledOut(name)) && !namesCredential(name);
}

/** True for `DB_PASSWORD`, `--client-secret` and `apiKey`; false for `secretName`, `tokenFile` and `topologyKey`. */
export function namesCredential(name: string): boolean {
  const words = spelledOut(name);
  return !SWITCH.test(words) && [PASSWORD, TOKEN, KEY, SECRET].some((ending) => ending.test(words));
}
