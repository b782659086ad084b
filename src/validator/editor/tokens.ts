export interface Mark {
  from: number;
  to: number;
  className: string;
}

const LONGEST_COLOURED_LINE = 1000;
const KEY = /^([\s-]*)("[^"]*"|[\w./$-]+)(?=:(?:\s|$))/;
/** A controller-gen marker is a Go comment, but its name is coloured like a key. */
const GO_KEY = /^(\s*\/\/ ?(?=\+)|)(?:(?<=\/ ?)\+[\w:.-]+|^(?:package|import|type|func|const|var)(?= [\w("]))/;
const COMMENT = /^\s*\/\/.*|(?<=^|\s)#(?:\s[^"]*)?$/;

/** Keys, Go's declarations and comments only, line by line: the box also holds tables, logs and Go, which a YAML grammar would garble. */
export function colourLine(line: string): Mark[] {
  if (line.length > LONGEST_COLOURED_LINE) return [];
  const [whole, margin] = KEY.exec(line) ?? GO_KEY.exec(line) ?? [];
  const comment = COMMENT.exec(line);
  return [
    ...(whole && margin !== undefined ? [{ from: margin.length, to: whole.length, className: 'code-key' }] : []),
    ...(comment && comment.index >= (whole?.length ?? 0)
      ? [{ from: comment.index, to: line.length, className: 'code-comment' }]
      : []),
  ];
}
