import type { Options } from '../../../checks/index.ts';

/** Something that was not compared, with the reason. It becomes an `input/not-compared` finding. */
export type Gap = NonNullable<Options['notCompared']>[number];
