import { valueAt } from '../../core/json.ts';
import { type Span, textOf } from '../../core/source.ts';
import type { Edit } from '../../core/types.ts';
import type { Document, Manifest } from '../../core/workspace.ts';
import { replaceSpan, setField } from '../../input/edits.ts';
import { hasPlaceholder } from '../../input/placeholders.ts';
import { labelPathIn } from '../../platform/inventory/bundle-facts.ts';
import type { BundleFile } from '../../platform/inventory/bundle-parts.ts';
import type { Dockerfile } from '../../platform/inventory/dockerfile.ts';
import {
  formatLabel,
  intendedLabel,
  parseLabel,
  pipelineTolerates,
  VERSIONS_LABEL,
} from '../../platform/olm/versions-label.ts';
import { compareMinors } from '../../platform/releases/releases.ts';
import type { Bundle, Label, Labels, Site } from '../analysis.ts';
import { siteOf, writtenText } from '../sites.ts';

function label(site: Site, text: string, rewrite: Label['rewrite']): Label {
  const range = parseLabel(text);
  if (!range) {
    return {
      site,
      text,
      rewrite,
      intended: intendedLabel(text),
      isTolerated: pipelineTolerates(text),
      isReversed: false,
    };
  }
  const isReversed = range.to !== undefined && compareMinors(range.from, range.to) > 0;
  return {
    site,
    text,
    rewrite,
    range,
    canonical: formatLabel(range),
    intended: isReversed ? intendedLabel(text) : undefined,
    isTolerated: true,
    isReversed,
  };
}

function labelInAnnotations(document: Document): Label | undefined {
  const path = labelPathIn(document);
  if (valueAt(document.value, ...path) === undefined) return undefined;
  return label(siteOf(document, path), writtenText(document, path), (value) => setField(document, path, value));
}

function labelInDockerfile(value: Span): Label {
  const { source, start, end } = value;
  // An empty value has nothing to underline but the character before it.
  const at = start === end ? source.span(start - 1, end) : value;
  return label({ at }, textOf(value), (text) => replaceSpan(value, text));
}

function unlabelled({ lastLabel }: Dockerfile): Labels['unlabelledDockerfiles'][number] {
  const { source, start } = lastLabel;
  const lineBreak = source.text.includes('\r\n') ? '\r\n' : '\n';
  const addLabel = (value: string): Edit[] =>
    replaceSpan(source.span(start, start), `LABEL ${VERSIONS_LABEL}="${value}"${lineBreak}`);
  return { at: lastLabel, addLabel };
}

export function readLabels(parts: BundleFile[], hasAnnotationsFile: boolean): Labels {
  const [annotationsFile] = parts.flatMap((part) => (part.kind === 'annotations' ? [part.document] : []));
  const inAnnotations = annotationsFile && labelInAnnotations(annotationsFile);
  const dockerfiles = parts.flatMap((part) => (part.kind === 'dockerfile' ? [part.dockerfile] : []));
  const values = dockerfiles.flatMap((dockerfile) => dockerfile.label ?? []);
  const known = values.filter((value) => !/\$|\{\{/.test(textOf(value)));
  const isTemplated = hasPlaceholder(inAnnotations?.text);
  return {
    annotationsFile,
    inAnnotations: isTemplated ? undefined : inAnnotations,
    inDockerfiles: known.map(labelInDockerfile),
    unlabelledDockerfiles: dockerfiles.filter((dockerfile) => !dockerfile.label).map(unlabelled),
    annotate: (value) => annotationsFile && setField(annotationsFile, labelPathIn(annotationsFile), value),
    isHidden:
      isTemplated || (hasAnnotationsFile && !annotationsFile) || (!inAnnotations && known.length < values.length),
  };
}

export function labelOnCsv(csv: Manifest): Bundle['labelOnCsv'] {
  const path = ['annotations', 'labels']
    .map((map) => ['metadata', map, VERSIONS_LABEL])
    .find((each) => valueAt(csv.value, ...each) !== undefined);
  return path && { site: { ...siteOf(csv, path), at: csv.keySpan(path) }, text: writtenText(csv, path), path };
}
