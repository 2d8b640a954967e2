import { HUMAN, LEVELS, rulesOf, rungOf, scoresInStars, type Level, type Options } from '../engine';
import type { Summary } from '../storage/summary';
import { workOf } from './own-work';

/** What a child collects in Stars. A win against an animal earns one more face of its family. */

/** Those that can play gently. */
export const ANIMALS: readonly Level[] = LEVELS.slice(0, rungOf('medium'));

export const FAMILY_SIZE = 5;

export const isStars = ({ options }: { options: Options }): boolean =>
  options.openHands === true && scoresInStars(rulesOf(options));

/** As `easy:` and the match's seed, so that a match earns once however often it is read or copied. */
export function prizeOf(summary: Summary): string | null {
  const { winners, levels, seed } = summary;
  const animal = ANIMALS.find((level) => level === levels[1]);
  const hasWon = winners.length === 1 && winners[0] === HUMAN && workOf(summary) !== 'shared';
  return animal && hasWon && isStars(summary) ? `${animal}:${seed}` : null;
}

export const facesOf = (prizes: readonly string[], animal: Level): number =>
  Math.min(FAMILY_SIZE, prizes.filter((prize) => prize.startsWith(`${animal}:`)).length);

/** The first of those with the fewest faces, so every animal is met before any is met again. */
export const nextAnimal = (prizes: readonly string[]): Level =>
  ANIMALS.reduce((next, animal) => (facesOf(prizes, animal) < facesOf(prizes, next) ? animal : next));
