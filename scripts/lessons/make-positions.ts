/** Mines seeded games of `medium` for the lessons' positions: `npx tsx scripts/lessons/make-positions.ts [LESSON…]`. */
import { analyse, chooseMove } from '../../src/bots';
import { openedBy } from '../../src/bots/partner/customs';
import { judge } from '../../src/coach/advice';
import type { Idea } from '../../src/coach/ideas';
import {
  applyMove,
  at,
  HUMAN,
  isPlacement,
  moveKey,
  seatView,
  type Move,
  type Round,
  type SeatView,
} from '../../src/engine';
import { startOf } from '../../src/puzzles/best-move/position';
import { LESSONS, POSITION_NUMBERS, presetOfLesson, type Lesson } from '../../src/puzzles/lessons/course';
import type { StoredPosition } from '../../src/puzzles/lessons/positions';
import POSITIONS from '../../src/puzzles/lessons/positions.json';
import { favoured, readMoves, type ReadMove } from '../../src/puzzles/lessons/readings';
import { named, writeData } from './write';

const MOST_GAMES = 10_000;
const MOST_MOVES = 5;
const MOST_HELD = 7;

/** The most tiles on the table: as few as the idea allows, so that it is easy to see. */
const MOST_LAID: Readonly<Record<Lesson, number>> = {
  heavy: 7,
  doubles: 7,
  variety: 7,
  suit: 6,
  starve: 8,
  finish: 11,
  square: 7,
  control: 13,
  block: 17,
  count: 5,
  repeat: 10,
  feed: 10,
  pinch: 13,
  partner: 14,
};

/** A wrong move costs at least this many points, by a first search and by a longer one. */
const LEAST_COST = 2;
const SEARCHES = [
  { seed: 1, playouts: 400 },
  { seed: 2, playouts: 6000 },
];

/** Ideas that a player thinks of first. None of them may lead to the answer of another's lesson. */
const PLAIN_IDEAS: readonly Idea[] = ['heavy', 'doubles', 'variety', 'starve', 'count'];

/** The answer must be a plain case of the idea, and not merely the least bad. */
const IS_PLAIN: Readonly<Partial<Record<Lesson, (answer: ReadMove, rival: ReadMove) => boolean>>> = {
  heavy: (answer, rival) => answer.score - rival.score >= 3,
  suit: (answer) => answer.score >= 2,
  starve: (answer) => answer.score === 1,
  pinch: (answer) => answer.score === 1,
  partner: ({ move, pips }) => !openedBy(move).some((pip) => pips.includes(pip)),
  finish: (_, rival) => rival.score === 0,
  block: (answer, rival) => [answer, rival].some(({ sides }) => sides && Math.abs(sides.ours - sides.theirs) >= 8),
};

const halfOf = (move: Move): string => at(moveKey(move).split('@'), 0);

/** The moves that the idea asks for, if they are one tile and it alone points to them. */
function answersIn(lesson: Lesson, view: SeatView): Move[] | null {
  const moves = readMoves(lesson, view);
  const best = favoured(moves);
  const [answer, rival] = [at(best, 0), favoured(moves.filter((move) => !best.includes(move)))[0]];
  if (!rival || best.some(({ move }) => halfOf(move) !== halfOf(answer.move))) return null;
  if (IS_PLAIN[lesson]?.(answer, rival) === false) return null;
  const leadsThere = (idea: Idea): boolean =>
    favoured(readMoves(idea, view)).every(({ move }) => halfOf(move) === halfOf(answer.move));
  // Of three tiles, the one that leads on to another is also the one that keeps most numbers.
  const isOther = (idea: Idea): boolean => idea !== lesson && !(lesson === 'finish' && idea === 'variety');
  return PLAIN_IDEAS.filter(isOther).some(leadsThere) ? null : best.map(({ move }) => move);
}

/** Null unless both searches and the coach agree that the answers are right and every other move is clearly worse. */
function costsOf(view: SeatView, answers: readonly Move[]): StoredPosition['costs'] | null {
  const answer = at(answers, 0);
  const wrong = view.legal.filter((move) => !answers.includes(move));
  const costs: Record<string, number> = {};
  for (const { seed, playouts } of SEARCHES) {
    for (const move of wrong) {
      const values = analyse({ ...view, legal: [answer, move] }, seed, playouts);
      const [best, other] = [at(values, 0), at(values, 1)];
      const cost = best.points - other.points;
      if (moveKey(best.move) !== moveKey(answer) || cost < LEAST_COST) return null;
      costs[moveKey(move)] = Math.round(cost);
    }
  }
  const agrees = view.legal.filter(isPlacement).every((move) => {
    const verdict = judge(view, move);
    return answers.includes(move) ? verdict?.grade === 'best' : Boolean(verdict?.better);
  });
  return agrees ? costs : null;
}

function mineGame(lesson: Lesson, game: number, isWanted: (answer: ReadMove) => boolean): StoredPosition | null {
  let round: Round = startOf({ table: presetOfLesson(lesson), game, seat: 0 });
  while (!round.result && round.chain.length <= MOST_LAID[lesson]) {
    const view = seatView(round);
    const { legal, hand } = view;
    const isSmall =
      round.chain.length > 0 && legal.length > 1 && legal.length <= MOST_MOVES && hand.length <= MOST_HELD;
    const answers = round.turn === HUMAN && isSmall && answersIn(lesson, view);
    const costs = answers && isWanted(at(favoured(readMoves(lesson, view)), 0)) && costsOf(view, answers);
    if (costs) return { game, moves: round.history.map(({ move }) => moveKey(move)).join(' '), costs };
    round = applyMove(round, chooseMove(view, 'medium', game));
  }
  return null;
}

function mineLesson(lesson: Lesson): StoredPosition[] {
  const found: StoredPosition[] = [];
  // Counting is the lesson, so two of its blocks are ones to turn down.
  const isWanted = ({ sides }: ReadMove): boolean =>
    lesson !== 'block' || (found.length === 2 || found.length === 3) === !sides;
  for (let game = 0; found.length <= POSITION_NUMBERS.length; game++) {
    if (game === MOST_GAMES) throw new Error(`Too few positions for ${lesson} in ${MOST_GAMES} games.`);
    const position = mineGame(lesson, game, isWanted);
    if (position) found.push(position);
  }
  console.log(`${lesson}: games ${found.map(({ game }) => game).join(', ')}`);
  return found;
}

const mined = named(LESSONS).map((lesson) => [lesson, mineLesson(lesson)]);
await writeData('positions', { ...POSITIONS, ...Object.fromEntries(mined) });
