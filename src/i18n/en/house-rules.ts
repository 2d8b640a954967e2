import type { HouseRulesMessages } from '../types';

export const houseRules: HouseRulesMessages = {
  scoring: {
    name: 'Scoring',
    values: {
      'own-pips': {
        name: 'Your pips count against you',
        about: 'Lose a round holding the 6-4, and you add 10. The lowest total wins.',
      },
      'winner-takes': {
        name: 'Winner takes the pips',
        about: 'The winner scores pips that are left in hand: 12 and 5 make 17. After a tied block, nobody scores.',
      },
      fives: {
        name: 'Fives',
        about:
          'Leave ends of 6 and 4, and you score 10. A double counts both halves while a long side is free, and nothing after that. A round’s winner also scores the opponents’ pips, rounded to the nearest five: 13 makes 15. Reaching the target wins at once. It cannot be played when all doubles branch.',
      },
      'fives-and-threes': {
        name: 'Fives and threes',
        about:
          'Ends that make 9 score 3, 10 scores 2, and 15 scores 8. Your last tile scores 1 more. The target must be reached exactly.',
      },
      rounds: {
        name: 'A mark a round',
        about: 'Win a round, by 1 pip or by 50, and you get one mark. A tied block gives none.',
      },
    },
  },
  target: {
    name: 'Play to',
    about: 'Up to 1,000 points, or up to 20 marks. Most play to 100 or 200 points, or 6 marks.',
  },
  collect: {
    name: 'Whose pips the winner takes',
    values: {
      others: { name: 'The opponents’', about: 'They hold 20 pips and your side 8: you score 20.' },
      all: { name: 'Everyone’s', about: 'They hold 20 pips and your side 8: you score 28.' },
      difference: { name: 'The difference', about: 'They hold 20 pips and your side 8: you score 12.' },
    },
  },
  entry: {
    name: 'To get in',
    about:
      'Until you have scored, less than this is not written. With 10, a first count of 5 scores nothing. With 13, neither do 12 pips left.',
  },
  love: {
    name: 'Six love',
    about: 'A win that would leave nobody on nought wipes all marks. Lead 5–0 and lose a round: it is 0–0 again.',
  },
  capicua: {
    name: 'Capicúa',
    about: 'A bonus for going out with a tile that fits both ends: they show 5 and 2, and your last tile is the 5-2.',
  },
  chuchazo: { name: 'Chuchazo', about: 'A bonus for going out with the 0-0.' },
  openingPass: {
    name: 'Pase de salida',
    about:
      'A bonus if the next player must pass on your lead: once after the 6-6, and twice after a plain tile such as the 6-5.',
  },
  passAround: {
    name: 'Pase corrido',
    about:
      'A bonus each time that everyone else passes on your tile: you play the 3-3, nobody has a 3, and you play again.',
  },
  roundPrizes: {
    name: 'Prizes for the first rounds',
    about: 'The winners of rounds one to four add 100, 75, 50 and 25. A tied round’s prize is lost.',
  },
  players: { name: 'Players', about: 'You, and one to five bots.' },
  teams: { name: 'Two against two', about: 'Your partner sits opposite.' },
  set: {
    name: 'The set',
    values: {
      6: { name: 'Double-six', about: '28 tiles, from 0-0 to 6-6.' },
      9: {
        name: 'Double-nine',
        about:
          '55 tiles, from 0-0 to 9-9, on one line and with no drawing. Four players take ten each, and 15 stay out.',
      },
    },
  },
  handSize: { name: 'Tiles each', about: 'Three make a quick round. Seven each for four players leave no pile.' },
  openHands: { name: 'Open hands', about: 'All hands lie face up, for bots too. The pile stays hidden.' },
  doubles: {
    name: 'Doubles',
    values: {
      branch: { name: 'All branch', about: 'Every double opens all its free sides: three more 4s can join the 4-4.' },
      spinner: {
        name: 'First one branches',
        about:
          'Only the round’s first double opens its short ends, once both its long sides are covered: a cross of four arms.',
      },
      line: { name: 'None branch', about: 'Just one more 4 can join the 4-4, so the chain always has two ends.' },
    },
  },
  playAgain: {
    name: 'Play again after a double',
    about: 'Play the 4-4, and then another tile if one fits. If none does, you neither draw nor pass.',
  },
  draw: {
    name: 'Drawing',
    values: {
      'until-playable': {
        name: 'Until a tile fits',
        about: 'Need a 6? Draw until you have one. With the pile empty, pass.',
      },
      one: { name: 'One tile', about: 'Need a 6? Draw once. Play the tile if it fits, or else pass.' },
      none: { name: 'No drawing', about: 'Need a 6? Pass. Tiles that were not dealt stay out of the round, unseen.' },
    },
  },
  block: {
    name: 'Who wins a block',
    values: {
      'lightest-side': {
        name: 'Fewest pips',
        about: 'You hold 2 pips and your partner 20, against 8 and 9: they win, 17 against 22.',
      },
      'lightest-hand': {
        name: 'The lightest hand',
        about: 'You hold 2 pips and your partner 20, against 8 and 9: your 2 wins it for your side.',
      },
      'fewest-tiles': {
        name: 'Fewest tiles',
        about: 'Your side holds three tiles and theirs four: you win. Between equals, fewer pips win.',
      },
    },
  },
  loneBlank: { name: 'The double blank alone', about: 'Left with the 0-0 and nothing else, you count this many pips.' },
  finishes: {
    name: 'Finishes',
    about:
      'Going out is worth 2 with a double, 3 with a tile that fits two different ends, and 4 with a double that fits both.',
  },
  carry: { name: 'Carry a tie', about: 'A tied block puts a point aside, and the next round’s winner takes it too.' },
  redeal: {
    name: 'Deal again on five doubles',
    about: 'If a hand holds five doubles or more, the tiles are shuffled again.',
  },
  reserve: { name: 'Tiles never drawn', about: 'So many tiles stay in the pile. Once only they are left, you pass.' },
  top: {
    name: 'Which double starts',
    values: {
      highest: { name: 'The highest', about: 'The 6-6 comes first, then the 5-5, and so on down.' },
      lowest: {
        name: 'The lowest',
        about:
          'The 1-1 comes first, then the 2-2 and so on up, and the 0-0 last. Wherever the highest double is named, the lowest takes its place.',
      },
    },
  },
  firstLead: {
    name: 'A first lead carried over',
    about: 'Swap seats sets this, so that the hand that led a round leads it again.',
  },
  lead: {
    name: 'Who starts',
    values: {
      'highest-double': { name: 'Highest double', about: 'Hold the 6-6, and you must start with it, in every round.' },
      free: { name: 'Its holder, any tile', about: 'Hold the 6-6, and you start, with any tile.' },
      winner: {
        name: 'Whoever went out',
        about:
          'Go out, and you start the next round with any tile. At first, and after a block, the highest double starts.',
      },
      rotate: {
        name: 'Each in turn',
        about: 'You start round one, the player on your right round two, and so on, with any tile.',
      },
      'round-winner': {
        name: 'The round’s winner',
        about:
          'Go out or win a block, and you start the next round with any tile; after a block, the partner with fewer pips does. At first, after a tie and after a wipe, the highest double starts.',
      },
      next: {
        name: 'Highest double, then in turn',
        about: 'If your 6-6 starts round one, the player on your right starts round two, with any tile.',
      },
    },
  },
};
