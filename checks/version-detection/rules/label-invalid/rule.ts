import type { Problem, Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis, Label } from '../../analysis.ts';
import { rewriteFix } from '../../fixes.ts';

const FORMS = '`v4.12` is that release and later, `=v4.12` only that one, and `v4.12-v4.16` a range.';

function describe(label: Label): Problem {
  const { site, text, intended, isTolerated, isReversed } = label;
  const rejected = `The catalog validator rejects the label ${code(text)}${isTolerated ? ', although the community pipeline lets it through' : ''}.`;
  return {
    ...site,
    severity: isTolerated ? 'warning' : 'error',
    message: isReversed ? `The label ${code(text)} ends before it starts, so it admits no release.` : rejected,
    remedy: intended ? `You may mean ${code(intended)}. ${FORMS}` : FORMS,
    fixes: rewriteFix(label, intended, false),
  };
}

export default {
  id: 'version-detection/label-invalid',
  severity: 'error',
  summary: 'A `com.redhat.openshift.versions` label that catalog tooling rejects.',
  clause: 'versions-label',
  *find({ labels }) {
    for (const { inAnnotations, inDockerfiles } of labels) {
      for (const label of inAnnotations ? [inAnnotations, ...inDockerfiles] : inDockerfiles) {
        if (!label.range || label.isReversed) yield describe(label);
      }
    }
  },
} satisfies Rule<Analysis>;
