import type { JSX } from 'preact';
import type { CrdUpdateVerdict } from '../../../checks/structural-crds/verdict.ts';
import { Evidence, Fold, VerdictList } from '../parts/index.ts';
import { Changes } from './crd-update/Changes.tsx';
import { Objects } from './crd-update/Objects.tsx';

function Answer({ label, tone, words }: { label: string; tone: CrdUpdateVerdict['tone']; words: string }): JSX.Element {
  return (
    <div data-tone={tone}>
      <dt>{label}</dt>
      <dd>{words}</dd>
    </div>
  );
}

function Server({ label, accepts }: { label: string; accepts: boolean | null }): JSX.Element {
  return <Answer label={label} tone={accepts ? 'good' : 'bad'} words={accepts ? 'Accepted' : 'Refused'} />;
}

/** OLM's refusal is drawn as a problem only if the inputs show that OLM installs the CRD. */
function Olm({
  name,
  stops,
  installs,
}: {
  name: string;
  stops: boolean | null;
  installs: boolean | null;
}): JSX.Element {
  const label = installs ? `Under ${name}` : `If ${name} installs it`;
  if (stops === null) return <Answer label={label} tone="unknown" words="Depends on the objects" />;
  if (!stops) return <Answer label={label} tone="good" words="Goes on" />;
  return <Answer label={label} tone={installs ? 'bad' : 'caution'} words="Stops" />;
}

function Answers({
  verdict: { accepted, installsAfresh, olm, appliedByOlm },
}: {
  verdict: CrdUpdateVerdict;
}): JSX.Element {
  return (
    <dl class="update-answers">
      <Server label="Update" accepts={accepted} />
      <Server label="Fresh install" accepts={installsAfresh} />
      {appliedByOlm !== false && (
        <>
          <Olm name="OLM v0" stops={olm.v0} installs={appliedByOlm} />
          <Olm name="OLM v1" stops={olm.v1} installs={appliedByOlm} />
        </>
      )}
    </dl>
  );
}

function Detail({ verdict }: { verdict: CrdUpdateVerdict }): JSX.Element {
  if (verdict.accepted === null) return <Evidence lines={verdict.evidence} />;
  return (
    <>
      <Answers verdict={verdict} />
      <Changes changes={verdict.changes} />
      <Objects verdict={verdict} />
      {verdict.appliedByOlm !== false && verdict.olmV1Objections.length > 0 && (
        <Fold summary="Why OLM v1 stops">
          <Evidence lines={verdict.olmV1Objections.slice(0, 50)} />
        </Fold>
      )}
    </>
  );
}

export default function CrdUpdateView({ verdicts }: { verdicts: CrdUpdateVerdict[] }): JSX.Element {
  return <VerdictList verdicts={verdicts.filter(({ copyOf }) => !copyOf)} Detail={Detail} />;
}
