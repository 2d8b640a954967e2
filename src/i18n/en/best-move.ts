import { f } from './formats';

const messages = {
  title: 'Best-move puzzles',
  about: 'Each position has a goal that only the best moves make sure of. Play it to the end.',
  puzzle: (number: number) => `Puzzle ${f.number(number)}`,
  daily: 'Today’s puzzle',
  intro: (number: number) => `Warm-up ${f.number(number)}`,
  grades: {
    intro: 'Warm-up',
    easy: 'Easy',
    medium: 'Medium',
    hard: 'Hard',
    club: 'Club games',
    team: 'With a partner',
  },
  themes: {
    out: 'Going out',
    block: 'The block',
    starve: 'Forcing a pass',
    partner: 'Helping your partner',
    fives: 'Counting fives',
    shed: 'Losing less',
    capicua: 'Capicúa',
    chuchazo: 'Chuchazo',
    passAround: 'Passing everyone',
    lightestHand: 'The lightest hand',
  },
  /** The games that have no name of their own. */
  tables: {
    'all-fives-2v2': 'All Fives 2 v 2',
    small: 'Winner takes the pips',
    'small-fives': 'Fives, no drawing',
    'small-partners': 'Pairs, no drawing',
  } as Partial<Record<string, string>>,

  list: {
    solved: 'Solved',
    progress: (solved: number, all: number) => `${f.number(solved)} of ${f.number(all)}`,
    streak: 'Streak',
    bestStreak: 'Best streak',
    next: 'Next unsolved puzzle',
    allSolved: 'You have solved them all. Well played!',
    unsolvedPuzzle: (title: string, theme: string) => `${title}: ${theme}`,
    solvedPuzzle: (title: string, theme: string) => `${title}: ${theme}, solved`,
  },

  missing: {
    title: 'No such puzzle',
    text: (count: number) => `The puzzles are numbered from 1 to ${f.number(count)}.`,
  },
  all: 'All the puzzles',
  next: 'Next puzzle',
};

export type BestMoveMessages = typeof messages;
export const bestMove: BestMoveMessages = messages;
