import type { JSX } from 'preact';
import type { Input } from '../../../checks/index.ts';
import { CopyButton } from '../../views/parts/index.ts';

function download({ name, text }: Input): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  const fileName = name.slice(name.lastIndexOf('/') + 1);
  const needsExtension = !/\.|Dockerfile/.test(fileName);
  const extension = /^\s*\{/.test(text) ? 'json' : /^kind:/m.test(text) ? 'yaml' : 'txt';
  Object.assign(document.createElement('a'), {
    href,
    download: needsExtension ? `${fileName}.${extension}` : fileName,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copy and Download for one input. Unlike a selection in the editor, both keep its line ends. */
export function CopyAndDownload({ input, hasPlaceholders }: { input: Input; hasPlaceholders: boolean }): JSX.Element {
  return (
    <>
      {hasPlaceholders && (
        <span class="placeholder-note" data-tone="caution">
          Holds placeholders: not for a cluster
        </span>
      )}
      <CopyButton text={input.text} />
      <button type="button" class="button quiet" onClick={() => download(input)}>
        Download
      </button>
    </>
  );
}
