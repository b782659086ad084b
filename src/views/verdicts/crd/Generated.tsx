import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CrdVerdict } from '../../../../checks/structural-crds/verdict.ts';
import { CopyButton, Fold, Scroller } from '../../parts/index.ts';
import './Generated.css';

type Props = Pick<CrdVerdict, 'generated' | 'unchecked'>;

/** The YAML writer loads when the fold is opened. */
function Yaml({ generated, unchecked }: Props): JSX.Element {
  const [text, setText] = useState<string>();
  useEffect(() => {
    import('js-yaml').then(
      ({ dump }) => setText(dump(generated, { noArrayIndent: true, noRefs: true, lineWidth: -1 })),
      () => setText(JSON.stringify(generated, null, 2)),
    );
  }, [generated]);
  return (
    <>
      {unchecked.length > 0 && (
        <p class="muted">
          Do not ship this copy: it has stand-ins for what was not checked. An imported type keeps any field here, and
          an unknown group is <code>example.com</code>.
        </p>
      )}
      {text !== undefined && (
        <div class="crd-generated">
          <CopyButton text={text} what="the generated CRD" />
          <Scroller label="The generated CRD">
            <pre>{text}</pre>
          </Scroller>
        </div>
      )}
    </>
  );
}

/** The CRD that controller-gen would write from Go types. */
export function Generated(props: Props): JSX.Element | null {
  if (!props.generated) return null;
  return (
    <Fold summary="The generated CRD">
      <Yaml {...props} />
    </Fold>
  );
}
