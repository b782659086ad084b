/** One line of a paste. `start` and `end` enclose what it says, without margin or trailing space. */
export interface Row {
  start: number;
  end: number;
  text: string;
  /** As the terminal counted it, margin and all. */
  width: number;
  /** The spaces before the text, quote marks and log prefix aside. */
  indent: number;
  endsInSpace: boolean;
  logPrefix: string;
}

const TIME = String.raw`\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?`;
const LOG_PREFIXES = [
  // `oc logs --timestamps`, CI runners and container runtimes
  String.raw`\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?${TIME}\]?(?: std(?:out|err) [FP])?`,
  // klog
  String.raw`[IWEF]\d{4} ${TIME} {1,8}\d{1,8} [\w.-]{1,80}:\d{1,6}\]`,
  // the journal
  String.raw`[A-Z][a-z]{2} [ \d]\d ${TIME} \S{1,253} [\w.-]{1,80}\[\d{1,8}\]:`,
  // logrus, as the installer and OLM set it up
  String.raw`(?:time="[^"\n]{1,40}" )?level=[a-z]{4,7} msg=(?!")`,
  String.raw`(?:ERRO|WARN|INFO|FATA|DEBU)\[[^\]\n]{1,40}\]|\[?(?:ERROR|WARNING|WARN|INFO|FATAL|DEBUG)\]?(?=[ \t])`,
  // `oc logs --prefix`, and Terraform's frame
  String.raw`\[pod/[^\]\s]{1,400}\]|│`,
];
const LOG_PREFIX = new RegExp(String.raw`^(?: {0,8}(?:${LOG_PREFIXES.join('|')})[ \t]?){1,4}`);
const QUOTE_MARKS = /^(?:[ \t]{0,8}>(?=[\s>]|$)){1,8}/;

function quoteDepth(line = ''): number {
  return line.includes('>') ? (QUOTE_MARKS.exec(line)?.[0].split('>').length ?? 1) - 1 : 0;
}

/** A `>` that no neighbouring line has is the message's own, as in "(1.27.0) > server version". */
function quoteLength(line: string, above: string | undefined, below: string | undefined): number {
  const own = quoteDepth(line);
  const depth = own > 0 && above?.trim() ? Math.min(own, Math.max(quoteDepth(above), quoteDepth(below))) : own;
  let length = 0;
  for (let mark = 0; mark < depth; mark++) length = line.indexOf('>', length) + 1;
  return length > 0 && line[length] === ' ' ? length + 1 : length;
}

export function* rowsOf(text: string): Generator<Row> {
  const lines = text.split('\n');
  let lineStart = 0;
  for (const [index, line] of lines.entries()) {
    const width = line.endsWith('\r') ? line.length - 1 : line.length;
    const quote = quoteLength(line, lines[index - 1], lines[index + 1]);
    const logPrefix = LOG_PREFIX.exec(line.slice(quote))?.[0] ?? '';
    const rest = line.slice(quote + logPrefix.length, width);
    const said = rest.trim();
    const gap = rest.length - rest.trimStart().length;
    const indent = gap + logPrefix.length - logPrefix.trimStart().length;
    const start = lineStart + quote + logPrefix.length + gap;
    const end = start + said.length;
    yield { start, end, text: said, width, indent, endsInSpace: end < lineStart + width, logPrefix };
    lineStart += line.length + 1;
  }
}
