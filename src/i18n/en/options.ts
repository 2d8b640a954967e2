import { hasPile, scoresInStars, type OptionKey, type Rules } from '../../engine';
import type { Recall } from '../types';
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

const LEAD = {
  'highest-double': 'The highest double starts each round.',
  free: 'Whoever holds the highest double starts, with any tile.',
  winner: 'The highest double starts. In later rounds, whoever went out.',
  rotate: 'Players take turns to start, with any tile.',
  'round-winner': 'The highest double starts. In later rounds, the winner of the last one.',
  next: 'The highest double starts. In later rounds, each player in turn, with any tile.',
};

const pipsTaken = ({ collect }: Rules): string =>
  collect === 'all' ? 'all the pips left in every hand' : 'the pips that your opponents still hold';

/** The rules card, a line for each option. */
const recall: Record<OptionKey, Recall> = {
  scoring(rules) {
    const { scoring, target } = rules;
    const first = `First to ${f.number(target)} wins.`;
    return {
      'own-pips': `Lose a round, and the pips left in your hand count against you. The match ends when someone reaches ${f.number(target)}.`,
      'winner-takes': `Win a round, and you score ${pipsTaken(rules)}. ${first}`,
      fives: `Make the open ends add up to 5, 10, 15… and score that sum. A double counts both halves, until both its long sides are covered, and then nothing. ${first}`,
      rounds: `Win a round, and you get one ${scoresInStars(rules) ? 'star' : 'mark'}. ${first}`,
    }[scoring];
  },
  target: () => false,
  collect: (rules) =>
    rules.scoring === 'fives' && `Win a round, and you also score ${pipsTaken(rules)}, rounded to the nearest five.`,
  entry: ({ entry }) => entry > 0 && `Your first score must be ${entry} or more.`,
  love: ({ love }) => love && 'Six love: if the last side still on nought wins a round, all marks are wiped.',
  capicua: ({ capicua }) => capicua > 0 && `Capicúa, ${capicua}: go out with a tile that fits two different ends.`,
  chuchazo: ({ chuchazo }) => chuchazo > 0 && `Chuchazo, ${chuchazo}: go out with the 0-0.`,
  openingPass: ({ openingPass: points }) =>
    points > 0 && `Pase de salida, ${points}: the next player passes on your lead. ${2 * points} if it is no double.`,
  passAround: ({ passAround }) => passAround > 0 && `Pase corrido, ${passAround}: everyone else passes on your tile.`,
  roundPrizes: ({ roundPrizes }) => roundPrizes && 'The first four rounds have prizes of 100, 75, 50 and 25.',
  players: () => false,
  teams: ({ teams }, partner) => teams && `${partner} is your partner: you win and lose together.`,
  set: ({ set }) => set === 9 && 'The double-nine set: 55 tiles, from 0-0 to 9-9.',
  handSize: ({ handSize, openHands }) =>
    `${handSize} tiles each${openHands ? ', face up' : ''}. Match an open number, and be first to play them all.`,
  openHands: () => false,
  doubles: ({ doubles }) => DOUBLES[doubles],
  playAgain: ({ playAgain }) => playAgain && 'After a double, play again if you can.',
  draw: (rules) => DRAW[hasPile(rules) ? rules.draw : 'none'],
  block: ({ block, teams }) =>
    teams && block === 'lightest-hand' && 'In a block, the lightest single hand wins for its pair.',
  lead: ({ lead }) => LEAD[lead],
  firstLead: ({ firstLead }) =>
    firstLead > 0 && 'This first round is led by the hand that led it before, with any tile.',
};

const messages = {
  game: 'Which dominoes do you play?',
  groups: {
    first: 'For you',
    classic: 'Classic',
    club: 'Latin America and the Caribbean',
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
  },
  houseRules: 'House rules',
  houseRulesAbout: 'Each table has its own. Only those that apply to this game are shown.',
  openHands: 'open hands',
  playerCount: (players: number) => f.count(players, 'player', 'players'),
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert', master: 'Master' },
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
  marksWin: 'A mark for each round',
  starsWin: 'A star for each round',
  recall,
};

export type OptionsMessages = typeof messages;
export const options: OptionsMessages = messages;
