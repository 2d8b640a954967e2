import { f } from './formats';

const messages = {
  empty: {
    title: 'Nothing to count yet',
    text: 'Finish a match, and your wins, streaks and luck will show here.',
  },

  kind: {
    label: 'Matches',
    unassisted: (count: number) => `On your own (${f.number(count)})`,
    assisted: (count: number) => `Assisted (${f.number(count)})`,
    note: 'A match is assisted if you took a hint, took a move back or had seen the deal, or if a simpler bot stood in.',
    none: 'No finished match of this kind yet.',
  },

  played: 'Played',
  won: 'Won',
  share: 'Win rate',
  streak: 'Wins in a row',
  bestStreak: 'Most in a row',

  /** An opponent is named with its article: "the Fox". */
  level: {
    title: 'Your level',
    notYet: (choices: number, needed: number, game: string) =>
      `The coach reviews your finished matches by itself. It needs ${f.number(needed)} choices from two-player ${game}, played on your own. So far it has ${f.number(choices)}.`,
    like: (opponent: string) => `You play like ${opponent}`,
    range: (weakest: string, strongest: string) => `Most likely between ${weakest} and ${strongest}.`,
    narrow: 'No other opponent is as close.',
    about: (choices: number, top: string, game: string) =>
      `From ${f.number(choices)} choices in your latest two-player ${game} matches, whatever the luck of the deal. The scale ends at ${top}.`,
  },

  wins: {
    title: 'Wins',
    byGame: 'By game',
    byLevel: 'By level',
    byPlayers: 'By table size',
  },

  mistakes: {
    title: 'Cost of mistakes',
    about: 'Points given away for each choice, in the rounds reviewed so far. Lower is better.',
    none: 'What your mistakes cost will show here once the coach has reviewed a match.',
    average: (cost: number, choices: number) =>
      `On average ${f.number(cost, 2)} points a choice, over ${f.count(choices, 'choice', 'choices')}.`,
    chart: (first: number, last: number) =>
      `Chart of the cost of a choice over time: ${f.number(first, 2)} points at first, ${f.number(last, 2)} most recently.`,
    asTable: 'Show as a table',
    until: 'Up to',
    matches: 'Matches',
    choices: 'Choices',
    cost: 'Cost',
  },

  /** For games that are scored in rounds won. */
  roundMistakes: {
    title: 'Cost of mistakes, in rounds',
    about:
      'The chance to win the round given away for each choice, in percent, in games that count rounds won. Lower is better.',
    average: (cost: number, choices: number) =>
      `On average ${f.number(cost, 2)}% a choice, over ${f.count(choices, 'choice', 'choices')}.`,
    chart: (first: number, last: number) =>
      `Chart of the cost of a choice over time: ${f.number(first, 2)}% at first, ${f.number(last, 2)}% most recently.`,
  },
  leftOut: 'Shared matches, second tries and games of Stars are not counted.',
  luck: {
    title: 'Your luck',
    about: (rounds: number) => `For one player in one round, on average over ${f.count(rounds, 'round', 'rounds')}.`,
    bots: 'Bots',
    doubles: 'Doubles dealt',
    pips: 'Pips dealt',
    draws: 'Draws needed',
    note: 'Deals even out the more you play. Draws also depend on how everyone plays.',
    hands: {
      same: 'You have been dealt hands about as heavy as the bots’.',
      heavier: 'So far you have been dealt heavier hands than the bots.',
      lighter: 'So far you have been dealt lighter hands than the bots.',
    },
  },
  feats: {
    roundsWon: 'Rounds won',
    blocksWon: 'Blocks won',
    passesForced: 'Passes forced',
    capicuas: 'Capicúas made',
  },
};

export type StatisticsMessages = typeof messages;
export const statistics: StatisticsMessages = messages;
