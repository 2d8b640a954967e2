const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];

const COUNTS = ['one', 'two', 'three', 'four', 'five'];

const messages = {
  calendar: 'Calendar',
  earlier: 'Earlier month',
  later: 'Later month',
  deal: 'The day’s deal',
  dealAbout: 'One round, the same for everyone. Your first try counts.',
  trail: 'The day’s trail',
  trailAbout: 'Easy on Monday, hard on Sunday.',
  trailSolved: 'Trail solved',
  puzzle: 'The day’s best move',
  puzzleAbout: 'One position, with one best move.',
  puzzleSolved: 'Best move found',
  puzzleOf: (day: string) => `Puzzle of ${day}`,
  oneRound: (game: string) => `One round of ${game}`,
  practice: 'For practice only',
  compare: 'Compare',
  inShort: (edge: number) => (edge === 0 ? 'tied' : `${edge > 0 ? 'won' : 'lost'} by ${Math.abs(edge)}`),
  sameTiles: (opponent: string) => `The same deal, against ${opponent}:`,
  thisTry: 'This try',
  firstTry: 'First try',
  again: 'Try again',
  share: 'Share',
  shared: (game: string, date: string, edge: string, rivals: string) => `${game} ${date}: me ${edge} (${rivals}).`,
  notYet: 'That day has not come yet on this device.',
  noSuchDate: 'This address names no date. A date is written as 2026-12-25.',
  place: (place: number, all: number, isShared: boolean) =>
    `${isShared ? 'Joint' : 'You came'} ${ORDINALS[place - 1]} of ${COUNTS[all - 1]}`,
  replayOf: (name: string) => `How ${name} played it`,
  parted: (move: string) => `This is where you parted. In your round: ${move}`,
  neverParted: 'You made the very same moves.',
  stops: {
    previousChoice: 'Previous move with your tiles',
    nextChoice: 'Next move with your tiles',
  },
  reviewFirst: 'Review the first try',
  noRivals: 'The bots could not play these tiles. Reload the page to ask them again.',
  noSuchGame: 'This address names no game that has a deal of the day.',
  record: {
    title: 'You against',
    ahead: 'Better',
    even: 'Same',
    behind: 'Worse',
  },
};

export type DailyMessages = typeof messages;
export const daily: DailyMessages = messages;
