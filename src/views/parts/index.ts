export { siteUrl } from '../../site/root.ts';
export { Fold } from './Fold.tsx';
export { Headline } from './Headline.tsx';
export { Icon } from './Icon.tsx';
export { Paged } from './Paged.tsx';
export { Prose } from './Prose.tsx';
export { Scroller } from './Scroller.tsx';
export { Evidence, VerdictActions, VerdictCard } from './VerdictCard.tsx';
export { VerdictList } from './VerdictList.tsx';
