import { parseAddress } from './ip.ts';

/** A URL's parts as written. Go's parser decides, which differs widely from the browser's. */
export interface UrlParts {
  scheme: string;
  host: string;
  path: string;
  query: string;
  hasUser?: boolean;
  fragment?: string;
}

export const BAD_ESCAPE = /%(?![\da-f]{2})/i;

function isHost(host: string): boolean {
  const open = host.lastIndexOf('[');
  if (open >= 0) {
    const [, literal = ''] = /^\[([^\]%]*)(?:%25[^\]]+)?\](?::\d*)?$/.exec(host.slice(open)) ?? [];
    return parseAddress(literal)?.bits === 128;
  }
  const port = host.includes(':') ? host.slice(host.lastIndexOf(':') + 1) : '';
  // Only bytes outside ASCII, and `%` itself, may be escaped in a host.
  return !/\D/.test(port) && !/[ #/?@\\^`{|}]|%(?!25|[89a-f][\da-f])/i.test(host);
}

function isUserInfo(text: string): boolean {
  return !/[^\w.:~!$&'()*+,;=%@-]/.test(text) && !BAD_ESCAPE.test(text);
}

/** What comes before the first mark, and what after. */
function cut(text: string, mark: string): [string, string] {
  const at = text.indexOf(mark);
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + 1)];
}

/** An absolute URL or an absolute path, as in an HTTP request. A `#` is an ordinary character. */
export function parseRequestUri(text: string): UrlParts | undefined {
  if (text === '*') return { scheme: '', host: '', path: '*', query: '' };
  if (/[^ -~\u0080-\uffff]/.test(text)) return undefined;
  const prefix = /^[a-z][a-z\d+.-]*:/i.exec(text)?.[0] ?? '';
  const [rest, query] = cut(text.slice(prefix.length), '?');
  const scheme = prefix.slice(0, -1).toLowerCase();
  if (!rest.startsWith('/')) return scheme ? { scheme, host: '', path: '', query } : undefined;
  const hasAuthority = scheme !== '' && rest.startsWith('//');
  const [authority = ''] = hasAuthority ? cut(rest.slice(2), '/') : [];
  const path = hasAuthority ? rest.slice(2 + authority.length) : rest;
  const hostStart = authority.lastIndexOf('@') + 1;
  const host = authority.slice(hostStart);
  const isSound = isHost(host) && isUserInfo(authority.slice(0, hostStart)) && !BAD_ESCAPE.test(path);
  return isSound ? { scheme, host, path, query, hasUser: hostStart > 0 } : undefined;
}

/** Any URL, also a relative one or one with a fragment. */
export function parseUrl(text: string): UrlParts | undefined {
  const [address, fragment] = cut(text, '#');
  if (BAD_ESCAPE.test(fragment)) return undefined;
  const hasScheme = /^[^/?]*:/.test(address);
  const url = parseRequestUri(hasScheme ? address : /^\/\/(?!\/)/.test(address) ? `x:${address}` : `/${address}`);
  return url && { ...url, scheme: hasScheme ? url.scheme : '', fragment };
}
