import * as v from 'valibot';
import type { DocumentKind } from './documents';
import type { Field, ValuesOf } from './fields';

/** How the player has arranged a hand, which is known by the tiles that it was dealt. */
export interface Arrangement {
  readonly dealt: string;
  readonly order: readonly string[];
}

const arranged: Field<readonly Arrangement[]> = {
  schema: v.array(v.object({ dealt: v.string(), order: v.array(v.string()) })),
  initial: [],
};

const FIELDS = {
  /** Latest first. */
  arranged,
};

export const HANDS: DocumentKind<ValuesOf<typeof FIELDS>> = { name: 'hands', migrations: [], fields: FIELDS };
