import type { JSX } from 'preact';
import type { Finding } from '../../../checks/index.ts';
import { colourLine, type Mark } from './tokens.ts';

const SIGNS = { added: '+', removed: '−', differs: '•' };

function underlines(findings: Finding[], number: number, text: string): Mark[] {
  return findings
    .filter(({ line, endLine }) => line <= number && number <= endLine)
    .map(({ line, column, endLine, endColumn, severity }) => ({
      from: line === number ? column - 1 : Math.max(0, text.search(/\S/)),
      to: endLine === number ? endColumn - 1 : text.length,
      className: `underline-${severity}`,
    }));
}

function MarkedLine({ text, number, change, marks }: CodeLine & { marks: Mark[] }): JSX.Element {
  const cuts = [...new Set([0, text.length, ...marks.flatMap(({ from, to }) => [from, to])])].sort((a, b) => a - b);
  return (
    <span class="code-line" data-label={`${change ? SIGNS[change] : ''}${number ?? ''}`} data-change={change}>
      {cuts.slice(1).map((to, index) => {
        const from = cuts[index] ?? 0;
        const classes = marks.filter((mark) => mark.from <= from && to <= mark.to).map((mark) => mark.className);
        return classes.length > 0 ? (
          <span class={classes.join(' ')}>{text.slice(from, to)}</span>
        ) : (
          text.slice(from, to)
        );
      })}
      {'\n'}
    </span>
  );
}

export interface CodeLine {
  text: string;
  /** Absent for a line that only the old version has. */
  number?: number;
  change?: 'added' | 'removed' | 'differs';
}

export function numbered(text: string): CodeLine[] {
  return text.split(/\r?\n/).map((line, index) => ({ text: line, number: index + 1 }));
}

/** Numbered lines with findings underlined, drawn without the editor and to the same measures. */
export function StaticCode({ lines, findings }: { lines: CodeLine[]; findings: Finding[] }): JSX.Element {
  return (
    <pre class="static-code">
      {lines.map((line, index) => (
        <MarkedLine
          key={index}
          {...line}
          marks={[...colourLine(line.text), ...underlines(findings, line.number ?? 0, line.text)]}
        />
      ))}
    </pre>
  );
}
