import type { ComponentType, JSX } from 'preact';
import type { Verdict } from '../../checks/index.ts';
import { Paged, VerdictCard } from './parts/index.ts';

type View = ComponentType<{ verdicts: Verdict[] }>;

// A verdict type's view is the file of that name.
const VIEWS = import.meta.glob<View>(['./verdicts/*.tsx', '!**/*.test.tsx'], { eager: true, import: 'default' });

function PlainView({ verdicts }: { verdicts: Verdict[] }): JSX.Element {
  return <Paged items={verdicts}>{(verdict) => <VerdictCard verdict={verdict} />}</Paged>;
}

export function Verdicts({ verdicts }: { verdicts: Verdict[] }): JSX.Element {
  const types = [...new Set(verdicts.map((verdict) => verdict.type))];
  return (
    <>
      {types.map((type) => {
        const TypeView = VIEWS[`./verdicts/${type}.tsx`] ?? PlainView;
        return <TypeView key={type} verdicts={verdicts.filter((verdict) => verdict.type === type)} />;
      })}
    </>
  );
}
