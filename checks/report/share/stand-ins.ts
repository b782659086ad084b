import type { Input } from '../../index.ts';
import { hiddenValue } from './placeholders.ts';

/** Makes what takes the place of a value. Equal values get the same `number`. */
export type StandIn = (text: string, number: number) => string;

export const placeholder: StandIn = (_, number) => hiddenValue(number);

const ofSameLength: StandIn = (text, number) => hiddenValue(number).padEnd(text.length, 'x');

/** Letters stay letters of their case, and digits stay digits. The letters are hexadecimal ones. */
function ofSameForm(digits: string, keptPrefix: (text: string) => string): StandIn {
  const spelled = (text: string, number: number): string => {
    const prefix = keptPrefix(text);
    const places = number.toString(digits.length);
    const rest = text.slice(prefix.length);
    const made = rest.replace(/\\.|[\p{L}\p{N}]/gu, (character, at: number) => {
      const place = Number(places.at(at - rest.length) ?? 0);
      if (character.startsWith('\\')) return character;
      return (/\d/.test(character) ? digits : /\p{Lu}/u.test(character) ? 'ABCDE' : 'abcde').charAt(place);
    });
    return prefix + made;
  };
  return (text, number) => (spelled(text, number) === text ? spelled(text, number + 1) : spelled(text, number));
}

/** For a value of which the checks need the shape. Each tells a little more of it than the one before. */
export function shapedStandIns(inputs: Input[]): StandIn[] {
  /** A prefix such as `sk-` is no secret where a pattern or a rule asks for it. */
  function requiredPrefix(text: string): string {
    const prefix = /^[A-Za-z\d]{1,10}[-_~]/.exec(text)?.[0] ?? '';
    const spellings = [`^${prefix}`, `'${prefix}'`, `"${prefix}"`];
    return inputs.some((input) => spellings.some((each) => input.text.includes(each))) ? prefix : '';
  }
  return [ofSameLength, ...['12345', '56789', '98765'].map((digits) => ofSameForm(digits, requiredPrefix))];
}

/** Whether a reader can tell that it is no real value. */
export function isRecognisable(standIn: StandIn): boolean {
  return standIn === placeholder || standIn === ofSameLength;
}
