import { seededRandom, type PublicRound } from '../engine';

/** The seed for a bot's move in a match. It is a one-way hash of the match's seed, and so tells nothing of the deal. */
export const botSeed = (matchSeed: string, round: PublicRound): number =>
  seededRandom('bot', matchSeed, round.index, round.history.length).bits();
