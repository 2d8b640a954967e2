import { formatsFor, type Counting } from '../intl';
import type { Who } from '../types';

/** As for 1, 2, 5 and 1.5. */
const FORMS = ['one', 'few', 'many', 'other'] as const;

export const f: Counting<typeof FORMS> = formatsFor('ru', FORMS);

export const tiles = (count: number): string => f.count(count, 'кость', 'кости', 'костей', 'кости');

export const points = (count: number): string => f.count(count, 'очко', 'очка', 'очков', 'очка');

export const rounds = (count: number): string => f.count(count, 'кон', 'кона', 'конов', 'кона');

export const days = (count: number): string => f.count(count, 'день', 'дня', 'дней', 'дня');

/** "6", "ни 6, ни 1". */
export const noneOf = (pips: readonly number[]): string =>
  pips.map((pip) => (pips.length > 1 ? `ни ${pip}` : pip)).join(', ');

/** A name cannot be declined, since it may be anyone's, so it always stands as the subject. */
export const acts = (who: Who, yours: string, third: string): string =>
  who.you ? `вы ${yours}` : `${who.name} ${third}`;
