import type { Level } from '../../engine';
import { f } from './formats';

/** `tests/bots/ladder.test.ts` shows each line to be true. */
const lines: Readonly<Record<Level, string>> = {
  easy: 'Plays any tile that fits, on a whim.',
  'rung-2': 'Jumps at every double.',
  'rung-3': 'Always plays its heaviest tile.',
  'rung-4': 'Hoards as many different numbers as it can.',
  'rung-5': 'Keeps a tile ready for its next turn.',
  'rung-6': 'Remembers what the next player lacks, but never counts.',
  medium: 'Counts the tiles, to leave you few answers.',
  'rung-8': 'Loves a block.',
  'rung-9': 'Would rather win the round than save points.',
  hard: 'Takes a sure win whenever it sees one.',
  expert: 'Guesses your hand from the tiles that you choose.',
  master: 'Judges by what it learned playing against itself.',
};

const messages = {
  lines,
  game: 'Game',
  beaten: 'Beaten',
  next: 'Next',
  count: (beaten: number, all: number) => `You have beaten ${beaten} of the ${all} in this game. Play whom you like.`,
  done: 'You have beaten the Lion at this game. That is the top of the ladder!',
  rules:
    'Win a bout to mark an opponent, or a full match to earn a crown. Only a win without help counts. It marks your weakest opponent, and your partner may be no stronger than that one.',
  setup: {
    opponent: 'Opponent',
    opponents: 'Opponents',
    partner: 'Your partner',
    each: 'Choose each opponent',
    seat: (place: number) => `Opponent ${place}`,
  },
  crown: 'Crown',
  length: 'Length',
  stars: {
    family: (name: string, won: number, all: number) => `${name}: ${f.number(won)} of ${f.number(all)} faces won`,
    grownUps: 'For grown-ups',
    stay: 'Keep playing',
    leave: 'Leave the children’s corner',
  },
};

export type LadderMessages = typeof messages;
export const ladder: LadderMessages = messages;
