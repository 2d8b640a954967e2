import type { Pip, Tile } from '../../engine';
import { uncapitalised } from '../intl';
import { f } from './formats';

const points = (count: number): string => f.count(count, 'point', 'points');

const messages = {
  title: 'Best-move puzzles',
  about: 'Positions from real games. Each has one best move, and you can find it from what you see.',
  puzzle: (number: number) => `Puzzle ${f.number(number)}`,
  daily: 'Puzzle of the day',
  grades: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  goal: (theme: string) => `Your goal: ${uncapitalised(theme)}`,
  themes: {
    out: 'Go out first',
    block: 'Force a block that you win',
    starve: 'Starve a number',
    partner: 'Feed your partner',
    fives: 'Score in All Fives',
  },
  choosePlace: 'Pick its place',
  fivesInTeams: 'All Fives 2 v 2',

  list: {
    solved: 'Solved',
    progress: (solved: number, all: number) => `${f.number(solved)} of ${f.number(all)}`,
    streak: 'Streak',
    bestStreak: 'Best streak',
    next: 'Next unsolved puzzle',
    allSolved: 'You have solved them all. Well played!',
    unsolvedPuzzle: (number: number, theme: string) => `Puzzle ${f.number(number)}: ${theme}`,
    solvedPuzzle: (number: number, theme: string) => `Puzzle ${f.number(number)}: ${theme}, solved`,
  },

  missing: {
    title: 'No such puzzle',
    text: (count: number) => `The puzzles are numbered from 1 to ${f.number(count)}.`,
  },
  all: 'All the puzzles',

  clues: {
    title: 'What you know',
    unseen: 'Unseen',
    unseenTiles: (tiles: readonly Tile[]) => `Tiles that you have not seen: ${f.and(tiles)}.`,
    no: 'No',
    lacks: (name: string, pips: readonly Pip[]) => `${name} has no ${f.or(pips)}.`,
    holds: (name: string, count: number) => `${name} holds ${f.count(count, 'tile', 'tiles')}:`,
    holdsSome: (name: string, count: number) => `${name} holds ${f.number(count)} of these:`,
    notDealt: (tiles: readonly Tile[], lead: Tile) =>
      `Nobody was dealt the ${f.or(tiles)}, or the ${lead} would not have started.`,
  },

  wrong: {
    title: 'There is a better move',
    cost: (tile: Tile, loss: number) => `The ${tile} there gives away at least ${points(loss)} on average.`,
    retry: 'Try again',
    reveal: 'Show the answer',
  },

  right: {
    title: 'That’s the one!',
    shown: 'The answer',
    reasons: {
      out: (tile: Tile) => `After the ${tile} you can go out first, whatever anyone plays.`,
      block: (tile: Tile) => `After the ${tile} you can bring the round to a block, and your side has fewer pips.`,
      starve: (tile: Tile, open: readonly Pip[], name: string) =>
        `The ${tile} leaves only ${f.and(open)} open, and ${name} must pass.`,
      partner: (tile: Tile, name: string) => `After the ${tile} you can see to it that ${name} goes out first.`,
      fives: (tile: Tile, count: number) => `The ${tile} makes the ends add up to ${count}, and you score that.`,
    },
    provenOnce: (lead: number) => `Against best play, it beats every other move by at least ${points(lead)}.`,
    proven: (deals: number, lead: number) =>
      `Against best play: never worse in the ${f.number(deals)} possible deals, and on average at least ${points(lead)} better.`,
    next: 'Next puzzle',
  },

  line: {
    label: 'How the round goes on',
    back: 'Move back',
    forward: 'Next move',
    step: (step: number, steps: number) => `${f.number(step)} / ${f.number(steps)}`,
  },
};

export type BestMoveMessages = typeof messages;
export const bestMove: BestMoveMessages = messages;
