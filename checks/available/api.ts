export { answersFor } from './answers.ts';
export { REMOVABLE, type Reported, usualConditions } from './habits.ts';
export { headlineOf } from './headline.ts';
export type { Situation } from './situation.ts';
