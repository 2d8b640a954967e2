import { scoresInStars, type Rules } from '../../engine';
import type { Brief, Recall } from '../types';
import { f } from './formats';

const DOUBLES = {
  branch: 'Every double opens branches on all its sides.',
  spinner: 'Only the first double branches, once both its long sides are covered.',
  line: 'The chain is one line, with two ends.',
};

const DRAW = {
  'until-playable': 'Nothing fits? Draw until a tile does.',
  one: 'Nothing fits? Draw one tile, then play it or pass.',
  none: 'Nothing fits? Pass.',
};

const leadOf = ({ lead, top, love }: Rules): string =>
  ({
    'highest-double': `The ${top} double starts each round.`,
    free: `Whoever holds the ${top} double starts, with any tile.`,
    winner: `Whoever went out starts. At first and after a block, the ${top} double does.`,
    rotate: 'Players take turns to start, with any tile.',
    'round-winner': `The round’s winner starts the next. At first and after a tie${love ? ' or a wipe' : ''}, the ${top} double does.`,
    next: `The ${top} double starts. In later rounds, each player in turn, with any tile.`,
  })[lead];

const PIPS_TAKEN = {
  others: 'the pips that your opponents still hold',
  all: 'all the pips left in every hand',
  difference: 'your opponents’ pips, less those of your own side',
};

function blockOf({ block, teams, scoring }: Rules): string {
  const pips =
    block === 'lightest-hand' ? 'the lightest single hand wins for its pair' : 'the pair with fewer pips wins';
  const winner = block === 'fewest-tiles' ? 'fewest tiles win, and then fewest pips' : teams ? pips : 'fewest pips win';
  if (scoring === 'fives-and-threes') return 'A block ends the round, and scores nothing.';
  return `In a block, ${winner}. ${scoring === 'own-pips' ? 'Those who tie add nothing' : 'After a tie nobody scores'}.`;
}

/** The short lines of the card before the first deal. */
const brief: Brief = {
  scoring: ({ scoring, target, teams }) =>
    ({
      'own-pips': `Losers add the pips that they hold. It ends at ${f.number(target)}.`,
      'winner-takes': `The winner scores pips left in hand. The round that brings a side to ${f.number(target)} is the last.`,
      fives: `Score when the ends make 5, 10, 15… First to ${f.number(target)}.`,
      rounds: `The first ${teams ? 'pair' : 'player'} to ${f.number(target)} wins.`,
      'fives-and-threes': 'If the ends’ sum divides by 5 or 3, score the result: 9 scores 3.',
    })[scoring],
  partner: (name) => `${name} is your partner.`,
  extras: (names) => `Also: ${f.and(names)}.`,
};

/** The rules card, a line for each option. */
const recall: Recall = {
  scoring(rules) {
    const { scoring, target } = rules;
    const first = `First to ${f.number(target)} wins.`;
    return {
      'own-pips': `Lose a round, and the pips left in your ${rules.teams ? 'pair’s hands' : 'hand'} count against you. The match ends when someone reaches ${f.number(target)}.`,
      'winner-takes': `Win a round, and you score ${PIPS_TAKEN[rules.collect]}. The round in which a side reaches ${f.number(target)} is played out, and then the highest total wins.`,
      'fives-and-threes': `Add up the ends; a double counts both halves. If the sum divides by five or three, score the result: 9 scores 3, and 15 scores 8. Going out scores 1 more, the chip. A score that would pass ${f.number(target)} is void.`,
      fives: `Make the open ends add up to 5, 10, 15… and score that sum. A double counts both halves, until both its long sides are covered, and then nothing. ${first}`,
      rounds: `Win a round, and you get one ${scoresInStars(rules) ? 'star' : 'mark'}. ${first}`,
    }[scoring];
  },
  collect: (rules) => `Win a round, and you also score ${PIPS_TAKEN[rules.collect]}, rounded to the nearest five.`,
  entry: ({ entry, scoring }) =>
    scoring === 'fives'
      ? `Your first score must be ${f.number(entry)} or more.`
      : `While you are on nought, fewer than ${f.number(entry)} pips are not written.`,
  love: () => 'Six love: if the last side still on nought wins a round, all marks are wiped.',
  loneBlank: ({ loneBlank }) => `Left with the 0-0 alone, you count ${f.number(loneBlank)} pips.`,
  finishes: () => 'Going out is worth 2 with a double, 3 on two different ends, and 4 with a double on both.',
  carry: () => 'A tied block puts a point aside for the next winner.',
  redeal: () => 'Five doubles in one hand, and the tiles are dealt again.',
  reserve: ({ reserve }) =>
    `The last ${reserve > 1 ? 'two tiles of the pile are' : 'tile of the pile is'} never drawn.`,
  top: () => 'The 1-1 is the lowest double, and the 0-0 comes last.',
  capicua: ({ capicua }) => `Capicúa, ${capicua}: go out with a tile that fits two different ends.`,
  chuchazo: ({ chuchazo }) => `Chuchazo, ${chuchazo}: go out with the 0-0.`,
  openingPass: ({ openingPass: points }) =>
    `Pase de salida, ${points}: the next player passes on your lead. ${2 * points} if it is no double.`,
  passAround: ({ passAround }) => `Pase corrido, ${passAround}: everyone else passes on your tile.`,
  roundPrizes: () => 'The first four rounds have prizes of 100, 75, 50 and 25.',
  teams: (_, partner) => `${partner} is your partner: you win and lose together.`,
  set: () => 'The double-nine set: 55 tiles, from 0-0 to 9-9.',
  handSize: ({ handSize, openHands }) =>
    `${handSize} tiles each${openHands ? ', face up' : ''}. Match an open number, and be first to play them all.`,
  doubles: ({ doubles }) => DOUBLES[doubles],
  playAgain: () => 'After a double, play again if you can.',
  draw: ({ draw }) => DRAW[draw],
  block: blockOf,
  lead: leadOf,
  firstLead: () => 'This first round is led by the hand that led it before, with any tile.',
};

const messages = {
  game: 'Which dominoes do you play?',
  groups: {
    first: 'For you',
    classic: 'Classic',
    club: 'Latin America and the Caribbean',
    europe: 'Russia and Britain',
    world: 'Played everywhere',
    beginners: 'For children and beginners',
  },
  tableSettings: 'Players and level',
  long: 'A long match: it can take dozens of rounds. You can stop and come back at any time.',
  myTable: {
    name: 'My table',
    about: 'Save the rules above, and they come first in the list.',
    keep: 'Save as My table',
    replace: 'Replace My table',
    kept: 'Saved as My table.',
    undo: 'Saved. Undo',
    forget: 'Forget My table',
    unforget: 'Forgotten. Undo',
    spares: 'From your backups',
    use: (rules: string) => `Make it My table: ${rules}`,
    share: 'Share My table',
    shareAbout: 'Whoever opens this link plays by your rules, and can keep them.',
  },
  presets: {
    classic: { name: 'Classic', about: 'Every double branches. Fewest points win.' },
    'classic-2v2': { name: 'Classic 2 v 2', about: 'Classic, with a partner across the table.' },
    'first-steps': { name: 'First steps', about: 'A short Classic with all hands face up.' },
    draw: { name: 'Draw', about: 'One line with two ends. Most points win.' },
    block: { name: 'Block', about: 'One line and no drawing. Most points win.' },
    partners: { name: 'Partners', about: 'Two against two on one line. Most points win.' },
    'all-fives': { name: 'All Fives', about: 'Score when the ends add up to 5, 10, 15…' },
    stars: { name: 'Stars', about: 'A star for each round won, first to three. Nothing to add.' },
    dominican: { name: 'Dominican', about: 'Pairs to 200. Capicúa and passes pay 25.' },
    'puerto-rican': { name: 'Puerto Rican', about: 'Pairs to 500, with prizes, capicúa and chuchazo.' },
    venezuelan: { name: 'Venezuelan', about: 'Pairs to 100. The lead goes round the table.' },
    cuban: { name: 'Cuban', about: 'Pairs with the double-nine set: ten tiles each.' },
    jamaican: { name: 'Jamaican', about: 'Pairs. Win six rounds in a row: six love.' },
    'cut-throat': { name: 'Cut-throat', about: 'Four players, no partners. First to six rounds.' },
    brazilian: { name: 'Brazilian', about: 'Pairs to 6. A fine finish is worth up to 4.' },
    kozel: { name: 'Kozel', about: 'Russian pairs. Whoever reaches 101 is the goat.' },
    'fives-and-threes': { name: 'Fives and Threes', about: 'The pub game: peg to exactly 61.' },
  },
  houseRules: 'House rules',
  houseRulesAbout: 'Each table has its own. Only those that apply to this game are shown.',
  topics: { deal: 'The deal and the lead', play: 'Playing', score: 'Scoring', bonus: 'Bonuses' },
  openHands: 'open hands',
  playerCount: (players: number) => f.count(players, 'player', 'players'),
  mixedLevels: 'Mixed',
  off: 'Off',
  otherTarget: 'Other',
  otherTargetLabel: 'Your own target',
  targetRange: (min: number, max: number) => `A whole number from ${min} to ${f.number(max)}`,
  yourName: 'Your name',
  badLink: (cause: string) => `That link does not describe a match. ${cause}. Choose one here.`,
  badParameter: (key: string, given: string, choices: readonly string[]) =>
    `"${key}" must be ${f.or(choices)}, not ${given}`,

  lowWins: 'Fewest points win',
  highWins: 'Most points win',
  exactWins: (target: number) => `Exactly ${f.number(target)} wins`,
  allOfThem: 'All the rules of this match',
  brief,
  marksWin: 'A mark for each round',
  starsWin: 'A star for each round',
  recall,
};

export type OptionsMessages = typeof messages;
export const options: OptionsMessages = messages;
