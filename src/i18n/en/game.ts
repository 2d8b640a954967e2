import type { AwardKind, Pip, Tile } from '../../engine';
import { capitalised } from '../intl';
import type { AwardWords, Who } from '../types';
import { f } from './formats';

/** "You draw", "Cat draws", "We win", "They win". */
function does({ name, you, isTeam }: Who, plain: string, third = `${plain}s`): string {
  if (isTeam) return `${you ? 'We' : 'They'} ${plain}`;
  return you ? `You ${plain}` : `${name} ${third}`;
}

const listed = (all: readonly Who[]): string => f.and(all.map(({ name, you }) => (you ? 'you' : name)));

const tiles = (count: number): string => f.count(count, 'tile', 'tiles');
const points = (count: number): string => f.count(count, 'point', 'points');

const awards: Record<AwardKind, AwardWords> = {
  ownPips: { name: 'Pips left' },
  pipsTaken: { name: 'Pips won' },
  count: { name: 'Fives' },
  belowEntry: { name: 'Too few to get in' },
  round: { name: 'Round won' },
  sixLove: { name: 'Six love', call: 'Six love!' },
  wipe: { name: 'Marks wiped' },
  plainOut: { name: 'Batida simples', call: 'Simples!' },
  outOnDouble: { name: 'Batida de carroça', call: 'Carroça!' },
  outOnBothEnds: { name: 'Lá e lô', call: 'Lá e lô!' },
  outCrosswise: { name: 'Cruzada', call: 'Cruzada!' },
  carried: { name: 'Points put aside' },
  fivesAndThrees: { name: 'Fives and threes' },
  chip: { name: 'Chip' },
  pastTarget: { name: 'Past the target' },
  capicua: { name: 'Capicúa', call: '¡Capicúa!' },
  chuchazo: { name: 'Chuchazo', call: '¡Chuchazo!' },
  openingPass: { name: 'Pase de salida', call: '¡Pase de salida!' },
  passAround: { name: 'Pase corrido', call: '¡Pase corrido!' },
  roundPrize: { name: 'Prize' },
};

const messages = {
  round: (round: number) => `Round ${round}`,
  lowWins: (target: number) => `Stay under ${f.number(target)}`,
  highWins: (target: number) => `Game to ${f.number(target)}`,
  exactly: (target: number) => `Exactly ${f.number(target)}`,
  marksTo: (target: number) => `First to ${f.count(target, 'win', 'wins')}`,
  rulesInForce: 'Rules of this match',
  deal: 'Deal',
  allRules: 'All the rules',
  menu: 'Menu',
  coach: 'Coach',
  hint: 'Hint',
  thinking: 'Thinking…',
  review: 'Review',
  toReview: 'Back to the review',
  soundOn: 'Sound on.',
  soundOff: 'Sound off.',
  assisted: 'Assisted',
  us: 'Us',
  them: 'Them',
  /** The first seat of a shared match that has no name. */
  someone: 'Player',
  teamOf: (name: string) => `Team ${name}`,
  /** For a player whose name is also another's at the table. */
  namesake: (name: string) => `${name} (you)`,
  awards,

  table: {
    label: 'Table',
    describe: (count: number) => (count === 0 ? 'The table is empty.' : `${tiles(count)} on the table.`),
    wholeTable: 'Show the whole table',
    pile: (count: number) => `${tiles(count)} in the pile`,
    playedOut: (target: number) => `${f.number(target)} is reached: the round is played out`,
    aside: (count: number) => `Put aside: ${f.number(count)}`,
    needs: (count: number) => `You need exactly ${f.number(count)}`,
    wouldPass: (count: number) => `${f.number(count)} would pass the target`,
    reserve: (count: number) => `${tiles(count)} that cannot be drawn`,
    voidDeal: (who: Who) => `${who.you ? 'You' : who.name} had too many doubles, so the tiles were dealt again.`,
    outOfPlay: (count: number) => `${tiles(count)} out of play`,
    open: 'Open',
    openNumbers: (pips: readonly Pip[]) => `Open: ${f.and(pips)}.`,
    count: (ends: readonly number[], total: number) => `Count ${ends.length > 1 ? `${ends.join('+')} = ` : ''}${total}`,
    openEnd: (pip: Pip, tile: Tile) => `${pip} on the ${tile}`,
    place: (tile: Tile, target: Tile, side: string) => `Place the ${tile} on the ${target}, ${side}`,
    lead: (tile: Tile) => `Lead the ${tile}`,
    sides: { up: 'above', right: 'to the right', down: 'below', left: 'to the left' },
    suggested: 'suggested',
  },

  seats: {
    label: 'Players',
    describe: (name: string, score: string, count: number) => `${name}: ${score}, ${tiles(count)}`,
    partner: 'your partner',
    onTurn: 'on turn',
    knock: 'Pass',
    partnerTag: 'Partner',
    passed: (pips: readonly Pip[]) => `passed on ${f.and(pips)}`,
  },

  hand: {
    label: 'Your tiles',
    fits: (tile: Tile) => `${tile}, fits`,
    sort: 'Sort your tiles',
    order: (held: readonly Tile[]) => `New order: ${held.join('; ')}.`,
    read: (held: readonly string[]) => `You hold ${tiles(held.length)}: ${held.join('; ')}.`,
  },

  prompt: {
    yourTurn: 'Your turn',
    waitingFor: (name: string) => `${name} to play…`,
    leadAny: 'You start: play any tile',
    leadDouble: (tile: Tile) => `You start with the highest double: ${tile}`,
    leadHeaviest: (tile: Tile) => `No doubles, so your heaviest starts: ${tile}`,
    leadLowDouble: (tile: Tile) => `You start with the lowest double: ${tile}`,
    leadLightest: (tile: Tile) => `No doubles, so your lightest starts: ${tile}`,
    choosePlace: 'Pick a place, or the tile again',
    misfit: (tile: Tile, open: readonly Pip[]) => `The ${tile} has no ${f.or(open)}`,
    draw: (open: readonly Pip[]) => `No ${f.or(open)}: draw a tile`,
    pass: (open: readonly Pip[]) => `No ${f.or(open)}: pass`,
    mustPlay: 'A tile fits, so you must play',
    playAgain: 'A double: play again',
  },

  log: {
    title: 'Moves of this round',
    empty: 'No moves yet.',
    leads: (who: Who, tile: Tile) => `${does(who, 'lead')} the ${tile}.`,
    joins: (who: Who, tile: Tile, target: Tile) => `${does(who, 'play')} the ${tile} on the ${target}.`,
    draws: (who: Who) => `${does(who, 'draw')} a tile.`,
    drawsTile: (tile: Tile) => `You draw the ${tile}.`,
    passes: (who: Who) => `${does(who, 'pass', 'passes')}.`,
    awarded: (award: string, points: number, side: Who) => `${award} ${side.name}: ${f.signed(points)}.`,
    scored: (award: string, points: number, side: Who) => `${side.name}: ${f.signed(points)} (${award.toLowerCase()}).`,
    takenBack: 'Your last tile is back in your hand.',
    dealt: (round: number, starter: Who) => `Round ${round}. ${does(starter, 'start')}.`,
  },

  summary: {
    label: 'Score of the round',
    wins: (who: Who) => `${does(who, 'win')} the round`,
    tie: (sides: readonly Who[]) => `A tie between ${listed(sides)}`,
    allTie: 'A tied round',
    out: (who: Who) => `${does(who, 'play')} the last tile.`,
    blocked: (lightest: readonly Who[], pips: number) =>
      `Blocked. The lightest hand wins: ${listed(lightest)}, with ${pips}${lightest.length > 1 ? ' each' : ''}.`,
    blockedTeam: (lighter: number, heavier: number) =>
      `Blocked. The lighter pair wins, with ${lighter} against ${heavier}.`,
    blockedLevel: (pips: number) => `Blocked, and level on ${f.count(pips, 'pip', 'pips')}.`,
    blockedByTiles: (sides: readonly Who[], count: number, pips: number) =>
      `Blocked. Fewest tiles win, then fewest pips: ${f.and(sides.map(({ name }) => name))}, with ${tiles(count)} and ${f.count(pips, 'pip', 'pips')}.`,
    putAside: (count: number) => `A point is put aside: the next winner gets ${f.number(count)} more.`,
    notWritten: (entry: number) => `Under ${f.number(entry)} while on nought: not written`,
    lowLeadsNext: 'The lowest double leads next.',
    wiped: 'That wipes the marks: everyone is back on nought.',
    nobodyScores: 'Nobody scores.',
    scoresNothing: 'That scores nothing.',
    leadsNext: (who: Who) => `${does(who, 'lead')} next.`,
    topLeadsNext: 'The highest double leads next.',
    target: (who: Who) => `${does(who, 'reach', 'reaches')} the target.`,
    noTiles: 'No tiles left',
    pips: (count: number) => f.count(count, 'pip', 'pips'),
    adds: (added: number, total: number) => `${f.signed(added)}, total ${total}`,
    points,
    marks: (count: number) => f.count(count, 'mark', 'marks'),
    stars: (count: number) => f.count(count, 'star', 'stars'),
    rounded: (sum: number) => `rounded to ${sum}`,
    next: 'Next round',
    toStandings: 'See who won',
  },

  standings: {
    wins: (who: Who) => `${does(who, 'win')} the match!`,
    shared: (sides: readonly Who[]) => `${sides[0]?.isTeam ? 'Both pairs' : capitalised(listed(sides))} share the win!`,
    label: 'Standings',
    goat: (who: Who) => (who.isTeam ? `${does(who, 'are', 'is')} the goats.` : `${does(who, 'are', 'is')} the goat.`),
    rematch: 'Rematch',
  },

  sheet: {
    title: 'Score sheet',
    empty: 'Nothing is written yet. Each round gets a line.',
    only: (award: string) => `${award}, round by round`,
    round: 'Round',
    total: 'Total',
    tie: 'Tie',
    inPlay: 'In play',
    keepOpen: 'Keep it open beside the table',
    putAway: 'Put the score sheet away',
  },

  keys: {
    title: 'Keys',
    names: { arrows: '← →', shiftArrows: 'Shift + ← →', enter: 'Enter', escape: 'Esc' },
    arrows: 'Go from tile to tile, or place to place',
    shiftArrows: 'Move a tile within your hand',
    enter: 'Pick a tile, or put it on a place',
    escape: 'Put the picked tile back',
    commands: {
      draw: 'Draw or pass',
      hand: 'Read out your tiles',
      ends: 'Read out the open ends',
      scores: 'Read out the scores',
      last: 'Read out the last moves',
      sort: 'Sort your tiles',
      hint: 'Hint',
      coach: 'Coach: the tracker, a move taken back',
      rules: 'Rules of this match',
      sound: 'Sound on or off',
      closer: 'Look closer',
      further: 'Look from further away',
      whole: 'Show the whole table',
      help: 'These keys',
    },
  },

  trouble: {
    title: 'This match cannot be opened',
    missing: 'It is not saved in this browser. It may have been deleted.',
  },
  notCounted: (why: string) => `${why}: not counted`,
  figures: 'The figures',
};

export type GameMessages = typeof messages;
export const game: GameMessages = messages;
