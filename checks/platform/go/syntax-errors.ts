import type { Model, Problem } from '../../core/convention.ts';
import { type Span, textOf } from '../../core/source.ts';
import { code } from '../../core/wording.ts';
import type { Passage } from '../../core/workspace.ts';
import { isGoFile } from '../../input/file-kinds.ts';
import { LIMITS } from '../../input/limits.ts';
import limit from '../../input/rules/limit/rule.ts';
import syntax from '../../input/rules/syntax/rule.ts';
import { GO_SIZE_LIMIT } from './limits.ts';
import { goReader } from './read.ts';
import { goIn } from './source.ts';
import type { GoSyntaxError, GoTree } from './tree.ts';

/** Later errors are mostly the parser finding its way back. A paste may run on into prose, so only its types count. */
function firstError({ root, errors }: GoTree): GoSyntaxError | undefined {
  if (isGoFile(root.source.name) || errors[0]?.code !== 'syntax') return errors[0];
  const inType = root.childrenOf('TypeDecl').flatMap((declaration) => declaration.find('Error'))[0];
  return inType && { code: 'syntax', at: inType };
}

/** An error that is a missing token has no width. */
function visible({ source, start, end }: Span): Span {
  const from = Math.min(start, source.text.trimEnd().length);
  const lineEnd = source.lineEnd(from);
  if (source.text.slice(from, lineEnd).trim() === '') return source.firstLineFrom(source.lineStart(from));
  const line = source.firstLineFrom(from);
  return end > line.start ? source.span(line.start, Math.min(end, lineEnd)) : line;
}

function syntaxProblem({ at: found }: GoSyntaxError): Problem {
  const at = visible(found);
  return {
    at,
    message: `This Go does not parse at ${code(textOf(at))}. The rest of it was checked as far as it could be read.`,
    remedy: 'Look for a missing bracket, quote or backtick here or above. `go vet` names the fault.',
  };
}

function limitProblem({ code: exceeded, at }: GoSyntaxError): Problem {
  const isSize = exceeded === 'size';
  const past = isSize ? `size limit of ${GO_SIZE_LIMIT / 2 ** 20} MB` : `nesting limit of ${LIMITS.nesting} levels`;
  return {
    at,
    within: at.source.whole,
    message: `This Go is past the ${past}, so it was not checked.`,
    remedy: isSize ? 'Split it into smaller files.' : 'Look for brackets that never close.',
  };
}

export function syntaxModel(mustParse: (passage: Passage) => boolean): Model<GoSyntaxError[], never> {
  return {
    rules: [
      { ...syntax, find: (errors) => errors.filter((error) => error.code === 'syntax').map(syntaxProblem) },
      { ...limit, find: (errors) => errors.filter((error) => error.code !== 'syntax').map(limitProblem) },
    ],
    async analyse(workspace) {
      const parse = await goReader(workspace);
      const codes = workspace.passages.filter(mustParse).flatMap(goIn);
      return codes.flatMap((each) => firstError(parse(each)) ?? []);
    },
    verdicts: () => [],
    claims: () => [],
  };
}
