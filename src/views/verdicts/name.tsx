import type { JSX } from 'preact';
import type { NameVerdict } from '../../../checks/naming/verdict.ts';
import { Evidence, VerdictList } from '../parts/index.ts';
import { Names } from './name/Names.tsx';

function Detail({ verdict }: { verdict: NameVerdict }): JSX.Element {
  return (
    <>
      {verdict.remarks.length > 0 && <Evidence lines={verdict.remarks} />}
      <Names {...verdict} />
    </>
  );
}

export default function NameView({ verdicts }: { verdicts: NameVerdict[] }): JSX.Element {
  return <VerdictList verdicts={verdicts} Detail={Detail} />;
}
