export { siteUrl } from '../../site/root.ts';
export { Icon } from './Icon.tsx';
export { Paged } from './Paged.tsx';
export { Prose } from './Prose.tsx';
export { Scroller } from './Scroller.tsx';
export { Evidence, VerdictActions, VerdictCard } from './VerdictCard.tsx';
