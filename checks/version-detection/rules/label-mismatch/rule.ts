import type { Problem, Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import { fixFrom } from '../../../input/edits.ts';
import type { Analysis, Label, Labels } from '../../analysis.ts';

const REMEDY = 'Give both the same value: some tools read the image label, and others the file.';

function meaningOf({ canonical, text }: Label): string {
  return canonical ?? text;
}

function* compare(
  { inAnnotations, inDockerfiles, unlabelledDockerfiles, annotate }: Labels,
  file: string,
): Generator<Problem> {
  for (const label of inDockerfiles) {
    if (inAnnotations && meaningOf(inAnnotations) === meaningOf(label)) continue;
    yield {
      ...label.site,
      message: `The Dockerfile labels the bundle ${code(label.text)}, but ${file} ${inAnnotations ? `says ${code(inAnnotations.text)}` : 'has no versions label'}.`,
      remedy: REMEDY,
      fixes: [
        ...(inAnnotations?.range
          ? fixFrom(`Use ${code(inAnnotations.text)} in the Dockerfile`, false, label.rewrite(inAnnotations.text))
          : []),
        ...(label.range ? fixFrom(`Use ${code(label.text)} in \`annotations.yaml\``, false, annotate(label.text)) : []),
      ],
    };
  }
  if (!inAnnotations) return;
  for (const { at, addLabel } of unlabelledDockerfiles) {
    yield {
      at,
      // The public catalogs' pipelines take many such bundles: they go by the file.
      severity: 'note',
      message: `The Dockerfile has no \`com.redhat.openshift.versions\` label, but ${file} says ${code(inAnnotations.text)}.`,
      remedy: REMEDY,
      fixes: inAnnotations.canonical
        ? fixFrom('Add the label to the Dockerfile', false, addLabel(inAnnotations.canonical))
        : [],
    };
  }
}

export default {
  id: 'version-detection/label-mismatch',
  severity: 'warning',
  summary: "The bundle's Dockerfile and `annotations.yaml` disagree on the versions label.",
  clause: 'versions-label',
  *find({ labels }) {
    for (const each of labels) {
      if (each.annotationsFile && !each.isHidden) yield* compare(each, code(each.annotationsFile.source.name));
    }
  },
} satisfies Rule<Analysis>;
