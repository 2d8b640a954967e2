import { formatsFor, TWO_FORMS, type Counting, type TwoForms } from '../intl';
import type { Who } from '../types';

export const f: Counting<TwoForms> = formatsFor('pt-BR', TWO_FORMS);

export const tiles = (count: number): string => f.count(count, 'pedra', 'pedras');

export const points = (count: number): string => f.count(count, 'ponto', 'pontos');

/** "6", "6 nem 1", "6, 3 nem 1". */
export const noneOf = (items: readonly (string | number)[]): string => f.and(items).replace(' e ', ' nem ');

/** Inside a sentence. "Você" takes the same verb as a name. */
export const named = ({ name, you }: Who): string => (you ? 'você' : name);
