import type { EarnedKind, Pip, Tile } from '../../engine';
import { capitalised } from '../intl';
import type { Who } from '../types';
import { f } from './formats';

const points = (count: number): string => f.count(count, 'point', 'points');
const only = (isOnly: boolean): string => (isOnly ? 'only ' : '');
const whom = (who: Who): string => (who.you ? 'you' : who.name);

const messages = {
  right: 'Right!',
  goOn: 'Your turn: play on.',
  titles: { missed: 'That misses the goal.', shown: 'The answer', met: 'Goal met!' },
  retry: 'Try again',
  reveal: 'Show the answer',
  otherPair: 'the other pair',
  tile: (tile: Tile) => `the ${tile}`,
  tileOn: (tile: Tile, target: Tile) => `the ${tile} on the ${target}`,

  goal: {
    told: (name: string, tile: Tile) => `${name} was dealt the ${tile}.`,
    winRound: 'Make sure of winning the round.',
    win: (margin: number) => `Make sure of winning by ${points(margin)} or more.`,
    hold: 'Make sure that the round costs you no points.',
    lose: (margin: number) => `You cannot force a win. Keep the loss to ${points(margin)} at most.`,
    gain: (gain: number, rival: string) => `From here, make sure to outscore ${rival} by ${f.number(gain)} or more.`,
    keepUp: (rival: string) => `From here, make sure to score as much as ${rival}.`,
    concede: (loss: number, rival: string) =>
      `Limit the loss: from here, let ${rival} outscore you by ${f.number(loss)} at most.`,
  },

  /** Each follows the name of the wrong move. */
  faults: {
    letsIn: (who: Who, tile: Tile) => `lets ${who.name} play the ${tile} instead of passing`,
    sheds: (who: Who, tile: Tile) => `lets ${who.name} get rid of the ${tile}`,
    stuck: (who: Who, tile: Tile) => `leaves ${whom(who)} stuck with the ${tile}`,
    shutsOut: (who: Who, pips: readonly Pip[]) => `makes ${whom(who)} pass, with no ${f.or(pips)} to play`,
    paysCount: (who: Who, count: number, tile: Tile) => `lets ${who.name} score ${f.number(count)} with the ${tile}`,
    paysBonus: (who: Who, count: number, bonus: string) => `lets ${who.name} earn ${points(count)} ${bonus}`,
    forgoesCount: (count: number, best: number) =>
      count > 0
        ? `brings your side ${points(count)} in fives instead of ${f.number(best)}`
        : `misses ${points(best)} in fives`,
    forgoesBonus: (count: number, bonus: string) => `gives up ${points(count)} ${bonus}`,
    risks: (who: Who, tile: Tile) =>
      who.you
        ? `leaves you a guess, and the ${tile} turns out wrong`
        : `leaves the choice to ${who.name}, who may play the ${tile}`,
    short: 'is not enough',
  },

  /** What each bonus is paid for, since a new player does not know it by name. */
  bonuses: {
    capicua: 'for a last tile that fits both ends',
    chuchazo: 'for going out with the 0-0',
    openingPass: 'for a pass right after the lead',
    passAround: 'for making everyone pass',
  } as Partial<Record<EarnedKind, string>>,

  outcome: {
    out: (who: Who) => (who.you ? 'you go out' : `${who.name} goes out`),
    blocked: 'the game is blocked',
    both: (how: string, score: string) => `${how}, and ${score}`,
    wonRound: 'you win the round',
    lostRound: 'you lose the round',
    nothing: 'nobody scores',
    won: (margin: number, isOnly: boolean) => `you win by ${only(isOnly)}${points(margin)}`,
    lost: (margin: number, isOnly: boolean) => `you lose by ${only(isOnly)}${points(margin)}`,
    level: (rival: string) => `in this puzzle you score the same as ${rival}`,
    gained: (gain: number, rival: string, isOnly: boolean) =>
      `in this puzzle you outscore ${rival} by ${only(isOnly)}${f.number(gain)}`,
    conceded: (loss: number, rival: string, isOnly: boolean) =>
      `in this puzzle ${rival} outscores you by ${only(isOnly)}${f.number(loss)}`,
  },

  why: {
    missed: (fault: string, outcome: string) => `${fault}: ${outcome}`,
    plain: (clause: string) => `${capitalised(clause)}.`,
    onThisDeal: (clause: string) => `If the tiles lie like this, ${clause}.`,
    key: (move: string) => `Play ${move}.`,
    instead: (clause: string) => `Played as the first move, ${clause}.`,
    insteadElsewhere: (clause: string) => `Played as the first move on another deal that fits, ${clause}.`,
  },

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

  line: {
    label: 'How the round goes on',
    back: 'Move back',
    forward: 'Next move',
  },
};

export type ExerciseMessages = typeof messages;
export const exercise: ExerciseMessages = messages;
