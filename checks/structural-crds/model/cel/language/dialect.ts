import { memoised } from '../../../../core/collections.ts';
import { behavioursAt, type Lifetime, type ServerProfile } from '../../../../platform/releases/server-profile.ts';
import data from './dialects.json' with { type: 'json' };

/** A part of the language that older servers lack. */
export type Feature = keyof typeof data.features;

/** A way in which servers differ when they check types, evaluate or estimate cost. */
export type Behaviour = keyof typeof data.behaviours;

type Question = Feature | Behaviour | 'keepsMessageExpression' | 'keepsOptionalOldSelf';

type Expressions = 'new' | 'stored';

/** Whether one server's CEL has a feature or a behaviour. */
export type Dialect = (name: Question) => boolean;

function lifetimeOf(name: Feature | Behaviour, expressions: Expressions): Lifetime {
  if (!(name in data.features)) return data.behaviours[name as Behaviour];
  const feature = data.features[name as Feature];
  // A new library is at first only for expressions that are already stored, so that a cluster can be rolled back.
  return expressions === 'new' ? feature : { ...feature, from: feature.storedFrom };
}

/** A schema asks each server only a few of the questions, so each is answered on first use. */
function dialectsFor(expressions: Expressions): (server: ServerProfile) => Dialect {
  return memoised((server) => {
    const answer = (name: Question): boolean =>
      name === 'keepsMessageExpression' || name === 'keepsOptionalOldSelf'
        ? server[name]
        : behavioursAt({ holds: lifetimeOf(name, expressions) }, server.kubernetes).holds;
    return memoised(answer);
  });
}

const DIALECTS = { new: dialectsFor('new'), stored: dialectsFor('stored') };

export function dialectOf(server: ServerProfile, expressions: Expressions): Dialect {
  return DIALECTS[expressions](server);
}

/** Results that depend on the dialect. Each is reused for every dialect that answers its questions alike. */
export class ByDialect<Result> {
  readonly #known: { asked: [Question, boolean][]; result: Result }[] = [];

  get(dialect: Dialect, work: (dialect: Dialect) => Result): Result {
    const known = this.#known.find(({ asked }) => asked.every(([name, answer]) => dialect(name) === answer));
    if (known) return known.result;
    const asked = new Set<Question>();
    const result = work((name) => asked.add(name) && dialect(name));
    this.#known.push({ asked: Array.from(asked, (name) => [name, dialect(name)]), result });
    return result;
  }
}
