import type { Tile } from '../../engine';
import { f } from './formats';

const messages = {
  print: 'Print the rules',
  contents: 'On this page',
  intro:
    'Join tiles with the same number, and be the first to play them all. For 2 to 6 players, from about five years old.',
  classicFirst: 'These are the rules of Classic. Tables differ, so the rules in force are recalled before every match.',
  learn: 'Learn in a guided round',
  practise: 'Practise placing tiles',
  right: 'Right',
  wrong: 'Wrong',
  set: {
    title: 'The set',
    text: 'There are 28 tiles, one for every pair of numbers from 0 to 6. The dots are called pips. A tile with the same number twice is a double.',
    picture: 'All 28 tiles, from 0-0 to 6-6. Every number is on seven of them.',
  },
  deal: {
    title: 'The deal',
    text: 'Shuffle the tiles face down. Everyone takes a hand and keeps it hidden. What is left is the pile.',
    pile: 'In the pile',
  },
  start: {
    title: 'Who starts',
    text: 'Whoever holds the highest double lays it. Then play goes counterclockwise: the player on your right is next.',
    noDouble:
      'If nobody has a double, the tile with most pips starts. Between two with as many, the one with the higher half does.',
    picture: (tiles: readonly Tile[]) => `Each of these starts before the next: ${f.and(tiles)}.`,
  },
  turn: {
    title: 'A turn',
    play: 'Lay one tile against an open end that shows one of its numbers. Its other half is the new open end. If you can play, you must.',
    picture: 'The open ends are 6 and 4, so the 4-2 fits.',
    draw: 'Nothing fits? Draw from the pile until a tile does, and play it. If the pile is empty, pass.',
  },
  doubles: {
    title: 'Doubles',
    text: 'A double lies crosswise, and opens branches: its three other sides can all be played on, in any order. A double that starts the round has four.',
    picture: 'After the 4-4, a 4 fits on three sides.',
  },
  laying: {
    title: 'How tiles lie',
    text: 'Five rules keep the table easy to read. Lack of room never forbids a move: shift the tiles to make some.',
    rules: {
      1: { name: 'Match', text: 'The two halves that touch show the same number.' },
      2: {
        name: 'In line or at a corner',
        text: 'A tile goes straight on or turns a right angle, edge to edge, never across the end like a T. On a double it points straight away, from the middle of a long side or from a short end.',
      },
      3: {
        name: 'Doubles crosswise and centred',
        text: 'A double lies across the end, its middle on the open half: never in line, off-centre or as a corner.',
      },
      4: { name: 'One neighbour', text: 'A new tile covers nothing, and shares an edge only with the tile it joins.' },
      5: {
        name: 'Keep the chain open',
        text: 'Leave room for a tile at every open end. A double needs it on one free side only, and an end needs none once all seven tiles with its number are down.',
      },
    },
  },
  end: {
    title: 'The end of a round',
    out: 'Play your last tile, and you are out: you win the round.',
    blocked:
      'If nobody can play and nothing can be drawn, the round is blocked. Whoever holds the fewest pips wins it, and players who tie all win.',
  },
  score: {
    title: 'The score',
    text: 'Points are bad! The round’s winner gets none. Everyone else adds the pips left in their hand.',
    example: 'An example: you go out',
    player: 'Player',
    left: 'Tiles left',
    points: 'Points',
    none: 'None',
    sum: (pips: readonly number[], total: number) => `${pips.join(' + ')} = ${total}`,
    match: (target: number) =>
      `Play rounds until someone has ${f.number(target)} points or more. The lowest total wins the match, and equal totals share the win.`,
  },
  teams: {
    title: 'Two against two',
    text: 'Partners sit opposite each other and keep one score. Everyone takes seven tiles, so there is no pile.',
    score:
      'When one partner goes out, both win the round and add nothing. The other team adds the pips of both its hands. In a blocked round, each team counts its two hands together.',
    partners:
      'That is Classic 2 v 2, where points are bad. Partners and the club games score the other way round: the pair that wins a round gets the points, and the highest total wins.',
  },
  presets: {
    title: 'The games',
    text: 'Choose one when you start a match.',
    about: {
      classic: 'The game on this page.',
      'classic-2v2': 'Classic for four, two against two.',
      'first-steps': 'Classic with all hands face up, and only to 25 points.',
      draw: 'One line with two ends. A round’s winner scores the others’ pips, and whoever went out starts the next. First to 100 wins.',
      block: 'Like Draw, but nobody draws: if nothing fits, you pass.',
      partners: 'Like Draw, but two against two with all tiles dealt. The club games grow from it.',
      'all-fives':
        'Only the first double branches, and you score whenever the ends add up to 5, 10, 15… Whoever went out starts the next round. First to 150 wins.',
      stars:
        'Five tiles each, face up. Each round won is a star, and three stars win: for a child who cannot yet read or add.',
      dominican:
        'Partners to 200. The winners take every pip left, and lead next. The lightest hand wins a block. Capicúa, pase de salida and pase corrido each pay 25.',
      'puerto-rican':
        'Partners to 500. The winners take every pip left, and lead next. Capicúa and chuchazo pay 100, and the first four rounds have prizes.',
      venezuelan:
        'Partners to 100. The highest double leads the first round, and then the lead, la mano, goes round the table.',
      cuban:
        'Partners to 100 with the double-nine set: ten tiles each, and 15 stay out. The lightest hand wins a block, and the winners lead next.',
      jamaican:
        'Partners, with a mark a round. The lightest hand wins a block, and the winners pose next. A win for the side on love wipes the marks, so it takes six in a row, and some forty rounds.',
      'cut-throat':
        'Four players with seven tiles each, and no partners. A round’s winner gets a mark and leads next. First to six wins.',
      brazilian:
        'Partners with six tiles each, and four asleep. A round is worth 1, or up to 4 for the way it is finished, and a tied block puts a point aside. First to six wins.',
      kozel:
        'Partners in which the losers write down their own pips, from 13 on. The 1-1 leads, and the 0-0 alone counts 25. The pair that reaches 101 is the goat.',
      'fives-and-threes':
        'One line and no drawing. If the sum of the ends divides by five or three, you score the result. Going out scores 1. You must reach 61 exactly.',
    },
  },
  club: {
    title: 'The club games',
    text: 'Tables differ on each of these, above all on who wins a block and who leads next. Each is one common way to play: set yours in the house rules, and save it as My table.',
    wordsTitle: 'Words of the table',
    words: [
      ['Capicúa, capicú', 'Going out with a tile that fits both ends, while they show different numbers.'],
      ['Chuchazo', 'Going out with the 0-0, the chucha.'],
      ['Pase de salida', 'The player after the lead must pass.'],
      ['Pase corrido', 'Everyone else passes on your tile, your partner too.'],
      ['Tranque, tranca', 'A block: nobody can play.'],
      ['La mano', 'Having the lead.'],
      ['Pose', 'In Jamaica, the lead.'],
      ['Love', 'In Jamaica, nought.'],
      ['Six love', 'Six wins in a row, while the other pair stays on nought.'],
      [
        'Batida',
        'In Brazil, going out: simples, de carroça with a double, lá e lô on both ends, or cruzada with a double on both.',
      ],
      ['Dorme', 'In Brazil, the four tiles that are not dealt.'],
      ['Kozel', 'In Russia, the goat: the pair that loses. A block is a ryba, a fish.'],
      ['Chip', 'In a British pub, going out.'],
    ] as readonly (readonly [word: string, meaning: string])[],
  },
  house: {
    title: 'House rules',
    text: 'Mix your own game from these. In each group, the first is the rule of Classic.',
    fivesPicture: (ends: readonly number[], total: number) => `The ends count ${ends.join(' + ')}: ${total} points.`,
    more: 'And more',
  },
  tips: {
    title: 'A few tips',
    list: [
      'Play heavy tiles early. They cost most if you are left with them.',
      'Play a double when you can. It fits only one number.',
      'Keep many different numbers in your hand, so that something always fits.',
      'When someone draws or passes, remember the numbers they lacked, and leave those open.',
      'Every number is on seven tiles. Count them to learn what is still out.',
    ],
  },
  history: {
    title: 'Where it comes from',
    origin:
      'Dominoes were played in China by the 13th century, though how they began is debated. The tiles stand for the 21 different throws of two dice.',
    europe:
      'In the 18th century the game reached Europe, probably through Italy, where sets were made of bone, ivory or wood.',
    today:
      'Over the next two centuries it went round the world, and took deep root in Latin America and the Caribbean. Tournaments are played two against two.',
  },
};

export type RulebookMessages = typeof messages;
export const rulebook: RulebookMessages = messages;
