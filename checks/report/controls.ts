/** Line breaks, control characters and the marks that reverse the direction of text. */
export const CONTROLS = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]+/gu;
