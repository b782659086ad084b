import { assignmentsIn, type Call, callOf, callsIn, elementOf } from '../../platform/cluster-operators/go/syntax.ts';
import type { GoValues } from '../../platform/cluster-operators/go/values.ts';
import { stringOf } from '../../platform/go/literals.ts';
import type { GoNode } from '../../platform/go/tree.ts';
import type { GoUse } from '../analysis.ts';

// Where Go names a ClusterOperator.

const CLIENT_NAME = /(?:[cC]lusterOperators?(?:Lister|Client)|\bcoLister)$/;
const CLIENT_TYPE = /\bClusterOperator(?:Interface|Lister)$/;
const CONTEXT = /^(?:[\w.]*[cC](?:tx|ontext)|context\.\w+\(\))$/;

function useOf(access: GoUse['access'], at: GoNode, origins: GoNode[]): GoUse {
  const names = origins.flatMap((origin) => {
    const word = stringOf(origin);
    // An empty string is what a function returns beside an error.
    return word ? { at: origin, word } : [];
  });
  const isFollowed = names.length > 0 && origins.every((origin) => stringOf(origin) !== undefined);
  return { at, access, names, isFollowed };
}

function isOperator(node: GoNode | undefined, values: GoValues): boolean {
  return node !== undefined && /\.ClusterOperator$/.test(values.typeOf(node)?.text ?? '');
}

function isOperatorClient(node: GoNode, values: GoValues): boolean {
  return (
    callOf(node)?.name === 'ClusterOperators' ||
    CLIENT_NAME.test(node.text) ||
    CLIENT_TYPE.test(values.typeOf(node)?.text ?? '')
  );
}

function inCall(call: Call, values: GoValues): GoUse | undefined {
  const { name, receiver, args } = call;
  const [first, second, third] = args;
  if (!receiver || !first) return undefined;
  // library-go's controller, and a configuration for server-side apply. Some operators have their own by these names.
  if (name === 'NewClusterOperatorStatusController' || (name === 'ClusterOperator' && args.length === 1)) {
    return values.program.isPackage(receiver) && !values.calleeOf(call)
      ? useOf('reports', first, values.of(first))
      : undefined;
  }
  if (name === 'SetName') return isOperator(receiver, values) ? useOf('builds', first, values.of(first)) : undefined;
  if (name !== 'Get' && name !== 'Delete' && name !== 'Patch') return undefined;
  if (isOperatorClient(receiver, values)) {
    const asked = second && (third || CONTEXT.test(first.text)) ? second : first;
    return useOf('reads', asked, values.of(asked));
  }
  // controller-runtime, where only the object's type says what is asked for.
  return name === 'Get' && second && isOperator(third, values)
    ? useOf('reads', second, values.ofField(second, 'Name'))
    : undefined;
}

function inLiteral(literal: GoNode, values: GoValues): GoUse | undefined {
  const metadata = /\bClusterOperator$/.test(literal.children[0]?.text ?? '') && elementOf(literal, 'ObjectMeta');
  return metadata
    ? useOf('builds', elementOf(metadata, 'Name') ?? metadata, values.ofField(metadata, 'Name'))
    : undefined;
}

function inAssignment({ target, value }: { target: GoNode; value: GoNode }, values: GoValues): GoUse | undefined {
  const [holder, field] = target.kind === 'SelectorExpr' ? target.children : [];
  const object = holder?.children[1]?.text === 'ObjectMeta' ? holder.children[0] : holder;
  return field?.text === 'Name' && isOperator(object, values) ? useOf('builds', value, values.of(value)) : undefined;
}

export function usesIn(values: GoValues): GoUse[] {
  return values.program
    .mentioning('ClusterOperator')
    .flatMap((root) =>
      [
        ...callsIn(root).map((call) => inCall(call, values)),
        ...root.find('TypedLiteral').map((literal) => inLiteral(literal, values)),
        ...assignmentsIn(root).map((assignment) => inAssignment(assignment, values)),
      ]
        .filter((use) => use !== undefined)
        .sort((a, b) => a.at.start - b.at.start),
    );
}
