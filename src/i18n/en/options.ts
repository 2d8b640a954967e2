import type { Rules } from '../../engine';
import { f } from './formats';

const messages = {
  game: 'Game',
  presets: {
    classic: { name: 'Classic', about: 'Every double branches. Fewest points win.' },
    'classic-2v2': { name: 'Classic 2 v 2', about: 'Classic, with a partner across the table.' },
    'first-steps': { name: 'First steps', about: 'A short Classic with all hands face up.' },
    draw: { name: 'Draw', about: 'One line with two ends. Most points win.' },
    block: { name: 'Block', about: 'One line and no drawing. Most points win.' },
    partners: { name: 'Partners', about: 'The club game: two against two on one line.' },
    'all-fives': { name: 'All Fives', about: 'Score when the ends add up to 5, 10, 15…' },
  },
  houseRules: 'House rules',
  houseRulesAbout: 'Your own mix of the rules below.',
  players: 'Players',
  playerCount: (players: number) => f.count(players, 'player', 'players'),
  teams: 'Two against two',
  teamsNeedFour: 'Needs four players',
  level: 'Bots',
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert' },
  mixedLevels: 'Mixed',
  levelEach: 'A level for each bot',
  partner: (name: string) => `${name} (your partner)`,
  target: 'Play to',
  otherTarget: 'Other',
  otherTargetLabel: 'Points',
  targetRange: (min: number, max: number) => `A whole number from ${min} to ${f.number(max)}`,
  openHands: 'Open hands',
  openHandsAbout: 'All hands lie face up, for bots too',
  yourName: 'Your name',
  handSize: 'Tiles each',
  playAgain: 'Play again after a double',
  doubles: { label: 'Doubles', values: { branch: 'All branch', spinner: 'First one branches', line: 'None branch' } },
  draw: { label: 'Drawing', values: { 'until-playable': 'Until a tile fits', one: 'One tile', none: 'No drawing' } },
  lead: {
    label: 'Who starts',
    values: {
      'highest-double': 'Highest double',
      free: 'Its holder, any tile',
      winner: 'Whoever went out',
      rotate: 'Each in turn',
    },
  },
  scoring: {
    label: 'Scoring',
    values: { 'own-pips': 'Your pips count against you', 'winner-takes': 'Winner takes the pips', fives: 'Fives' },
  },
  noPile: 'All the tiles are dealt, so there is nothing to draw.',
  fivesNeedEnds: 'Fives cannot be played when all doubles branch.',
  badLink: (cause: string) => `That link does not describe a match. ${cause}. Choose one here.`,
  badParameter: (key: string, given: string, choices: readonly string[]) =>
    `"${key}" must be ${f.or(choices)}, not ${given}`,

  /** The rules in force, a line each. */
  recall: {
    lowWins: 'Fewest points win',
    highWins: 'Most points win',
    scoring: {
      'own-pips': (target: number) =>
        `Lose a round, and the pips left in your hand count against you. The match ends when someone reaches ${f.number(target)}.`,
      'winner-takes': (target: number) =>
        `Win a round, and you score the pips that your opponents still hold. First to ${f.number(target)} wins.`,
      fives: (target: number) =>
        `Make the open ends add up to 5, 10, 15… and score that sum. A round’s winner also scores the pips that the opponents hold. First to ${f.number(target)} wins.`,
    },
    deal: ({ handSize, openHands }: Rules) =>
      `${handSize} tiles each${openHands ? ', face up' : ''}. Match an open number, and be first to play them all.`,
    teams: (partner: string) => `${partner} is your partner: you win and lose together.`,
    doubles: {
      branch: 'Every double opens branches on all its sides.',
      spinner: 'Only the first double branches, once both its long sides are covered.',
      line: 'The chain is one line, with two ends.',
    },
    draw: {
      'until-playable': 'Nothing fits? Draw until a tile does.',
      one: 'Nothing fits? Draw one tile, then play it or pass.',
      none: 'Nothing fits? Pass.',
    },
    lead: {
      'highest-double': 'The highest double starts each round.',
      free: 'Whoever holds the highest double starts, with any tile.',
      winner: 'The highest double starts. In later rounds, whoever went out.',
      rotate: 'Players take turns to start, with any tile.',
    },
    playAgain: 'After a double, play again if you can.',
  },
};

export type OptionsMessages = typeof messages;
export const options: OptionsMessages = messages;
