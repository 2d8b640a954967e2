import type { Pip, Tile } from '../../engine';
import { f } from './formats';

const messages = {
  title: 'Your first round',
  skip: 'Skip',
  welcome: (bot: string) => `A short round against ${bot}, with all tiles face up. Be the first to play all of yours.`,
  pips: 'The dots on a tile are its pips. A double has the same number on both halves.',
  starts: 'The highest double starts. If nobody has one, as here, the tile with most pips does.',
  begin: 'Let’s play',
  watch: (bot: string) => `${bot}’s turn. Watch the table.`,
  botDraws: (bot: string) => `Nothing fits for ${bot}, who must draw.`,
  botLeads: (bot: string) => `Nobody has a double, so ${bot} starts: that tile has most pips.`,
  steps: {
    match: (tile: Tile, pip: Pip) => `Tiles join where their numbers match. A ${pip} is open, so tap your ${tile}.`,
    matchAgain: 'Your turn. Which of your tiles matches an open end?',
    double: (tile: Tile) => `The ${tile} is a double. It lies crosswise and opens three new sides. Tap it.`,
    branch: (tile: Tile) => `Start a branch! Tap your ${tile}, then choose a side of the double.`,
    out: 'Your last tile fits. Play it, and you are out!',
    draw: 'None of your tiles fits. Then you draw from the pile: tap the button below.',
    pass: 'Nothing fits, and the pile is empty. Then you pass: tap the button below.',
  },
  end: (bot: string, pips: number) =>
    `You are out, and add nothing. ${bot} adds the ${f.count(pips, 'pip', 'pips')} (dots) still in hand. Points are bad: fewest wins!`,
  playOn: 'Play a match',
};

export type GuideMessages = typeof messages;
export const guide: GuideMessages = messages;
