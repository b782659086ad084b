import type { Problem, Rule } from '../../../core/convention.ts';
import { code, shellWord } from '../../../core/wording.ts';
import { fixFrom, setField } from '../../../input/edits.ts';
import type { Analysis } from '../../analysis.ts';
import type { WithoutCrd } from '../../model/admission/analysis.ts';

function problemOf({ manifest, nearly }: WithoutCrd): Problem {
  const { ref, group, version } = manifest;
  const unchecked = `The fields of this ${code(ref.kind)} were not checked`;
  if (!nearly) {
    const list = `oc api-resources --api-group=${shellWord(group)}`;
    return {
      at: manifest.valueSpan(['kind']),
      severity: 'note',
      message: `${unchecked}, because its CRD is not among the inputs.`,
      remedy: `Add the CRD's file. To get it from a cluster, find its name with ${code(list)}, and run \`oc get crd <name>.<group> -o yaml\`.`,
      object: ref,
    };
  }
  const [key, meant] =
    nearly.group === group ? ['kind', nearly.names.kind] : ['apiVersion', `${nearly.group}/${version}`];
  const written = `${key}: ${meant}`;
  return {
    at: manifest.valueSpan([key]),
    message: `${unchecked}: no CRD among the inputs defines it in ${code(ref.apiVersion)}. The nearest is ${code(nearly.names.kind)} in the group ${code(nearly.group)}.`,
    remedy: `Write ${code(written)} if you meant that one. Otherwise add its own CRD.`,
    object: ref,
    path: key,
    fixes: fixFrom(`Write ${code(written)}`, false, setField(manifest, [key], meant)),
  };
}

export default {
  id: 'structural-crds/no-crd',
  severity: 'warning',
  summary: 'A custom resource whose CRD is not among the inputs.',
  clause: 'pruning',
  leavesUnjudged: true,
  find: ({ resources }) => resources.withoutCrd.map((each) => ({ ...problemOf(each), within: each.manifest.span })),
} satisfies Rule<Analysis>;
