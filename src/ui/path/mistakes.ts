import { allReviews, finishedMatches } from '../../store/library';
import { ownMistakes, type OwnMistake } from '../../store/weak-spots';

export const loadMistakes = async (): Promise<OwnMistake[]> =>
  ownMistakes(...(await Promise.all([finishedMatches(), allReviews()])));

/** In the address, as on the screen, rounds and moves count from 1. */
export const addressOf = ({ id, round, move }: OwnMistake): string => `${id}/${round + 1}/${move + 1}`;

export const mistakePath = (mistake: OwnMistake): string => `/mistakes/${addressOf(mistake)}`;

export function unsolved(mistakes: readonly OwnMistake[], learned: readonly string[]): OwnMistake[] {
  const solved = new Set(learned);
  return mistakes.filter(({ key }) => !solved.has(key));
}
