import { Fragment, type JSX } from 'preact';

/** The path of a file or a field. It wraps after a slash or before a dot, and not inside a word. */
export function Path({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split(/(?<=\/)|(?=\.[a-z])/i).map((part, index) => (
        <Fragment key={index}>
          {index > 0 && <wbr />}
          {part}
        </Fragment>
      ))}
    </>
  );
}
