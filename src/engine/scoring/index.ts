import { capicua } from './capicua';
import { chuchazo } from './chuchazo';
import { fives } from './fives';
import { fivesAndThrees } from './fives-and-threes';
import { openingPass } from './opening-pass';
import { ownPips } from './own-pips';
import { passAround } from './pass-around';
import { roundPrizes } from './round-prizes';
import { rounds } from './rounds';
import type { Scorer } from './scorer';
import { winnerTakes } from './winner-takes';

/** Every way to score. Awards that fall due at one moment are made in this order. */
export const SCORERS: readonly Scorer[] = [
  ownPips,
  winnerTakes,
  fives,
  fivesAndThrees,
  rounds,
  capicua,
  chuchazo,
  openingPass,
  passAround,
  roundPrizes,
];
