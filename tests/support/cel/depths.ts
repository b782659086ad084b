const times = (text, n) => text.repeat(n);

/** Rules on an integer, and the least `n` that each server refuses: recorded on 1.25.3, and on 1.29.4 and 1.34.3. */
export const DEPTHS = [
  ['a sum', (n) => `self${times('+self', n)}>0`, 243, 250],
  ['parentheses', (n) => `${times('(', n)}self>0${times(')', n)}`, 41, 249],
  ['calls', (n) => `${times('int(', n)}self${times(')', n)}>0`, 41, 250],
  ['conditionals', (n) => `${times('self>1?true:', n)}true`, 244, 250],
  ['a sum in parentheses', (n) => `(self${times('+self', n)})>0`, 237, 250],
  ['sums inside each other', (n) => `${times('1+(', n)}1${times(')', n)}>0`, 35, 125],
  ['comparisons', (n) => `true${times('==true', n)}`, 244, 251],
  ['negations', (n) => `${times('!(', n)}true${times(')', n)}`, 35, 250],
];
