// Reads `oc version` and `kubectl version`, as text, JSON or YAML.
import { objectAt, stringAt } from '../../core/json.ts';
import type { Span } from '../../core/source.ts';
import type { Document, Passage } from '../../core/workspace.ts';
import { linesOf } from '../../input/lines.ts';

export interface VersionOutput {
  at: Span;
  gitVersion?: string;
  openshift?: string;
}

const LINE = /^(Client|Kustomize|Server|Kubernetes) Version:\s*(.*)$/;
/** Old clients print a Go struct. */
const IN_STRUCT = /GitVersion:\s?"([^"]*)"/;

function inDocument({ value, span }: Document): VersionOutput[] {
  const gitVersion = stringAt(value, 'serverVersion', 'gitVersion');
  const isOutput = gitVersion !== undefined || stringAt(value, 'clientVersion', 'gitVersion') !== undefined;
  if (isOutput) return [{ at: span, gitVersion, openshift: stringAt(value, 'openshiftVersion') || undefined }];
  // What `oc get --raw /version` prints.
  const raw = objectAt(value) && stringAt(value, 'gitCommit') !== undefined ? stringAt(value, 'gitVersion') : undefined;
  return raw === undefined ? [] : [{ at: span, gitVersion: raw }];
}

/** `Server Version` is OpenShift's from `oc` and Kubernetes' from `kubectl`. Kubernetes has only ever been 0.x and 1.x. */
function fromLines(at: Span, values: Map<string, string>): VersionOutput {
  const server = values.get('Server');
  const isOpenShift = values.has('Kubernetes') || /^v?[4-9]\./.test(server ?? '');
  return isOpenShift
    ? { at, gitVersion: values.get('Kubernetes'), openshift: server || undefined }
    : { at, gitVersion: server };
}

function inText({ source, start, end }: Passage): VersionOutput[] {
  const outputs: { at: Span; values: Map<string, string> }[] = [];
  let isOpen = false;
  for (const line of linesOf(source.text, { start, end })) {
    const [, name, rest = ''] = LINE.exec(line.head) ?? [];
    const last = outputs.at(-1);
    if (name === undefined) {
      if (last && isOpen && /^warning: version difference/i.test(line.head)) last.at.end = line.end;
      else isOpen &&= line.head === '';
      continue;
    }
    const value = IN_STRUCT.exec(rest)?.[1] ?? rest.split(/\s/, 1)[0] ?? '';
    if (last && isOpen && !last.values.has(name)) {
      last.values.set(name, value);
      last.at.end = line.end;
    } else outputs.push({ at: source.span(line.start + line.indent, line.end), values: new Map([[name, value]]) });
    isOpen = true;
  }
  return outputs.map(({ at, values }) => fromLines(at, values));
}

export function readVersionOutputs(passage: Passage): VersionOutput[] {
  return [...passage.documents.flatMap(inDocument), ...(passage.text.includes(' Version:') ? inText(passage) : [])];
}
