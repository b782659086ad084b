export { RELEASES, RELEASES_AS_OF } from '../platform/releases/releases.ts';
export { API_CHOICES, COMMON_APIS, readApiChoice } from './builder/api-choices.ts';
export { type BuiltFile, buildRequirements } from './builder/requirements.ts';
