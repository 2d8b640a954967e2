import { ownMistakes, type OwnMistake } from '../../../progress/weak-spots';
import type { Library } from '../../../state/library';

export const loadMistakes = async (library: Library): Promise<OwnMistake[]> =>
  ownMistakes(...(await Promise.all([library.finishedMatches(), library.allReviews()])));

/** In the address, as on the screen, rounds and moves count from 1. */
export const addressOf = ({ id, round, move }: OwnMistake): string => `${id}/${round + 1}/${move + 1}`;

export const mistakePath = (mistake: OwnMistake): string => `/mistakes/${addressOf(mistake)}`;

export function unsolved(mistakes: readonly OwnMistake[], learned: readonly string[]): OwnMistake[] {
  const solved = new Set(learned);
  return mistakes.filter(({ key }) => !solved.has(key));
}
