import {
  at,
  dealRound,
  HUMAN,
  isDouble,
  legalMoves,
  newMatch,
  playWhileLegal,
  rulesOf,
  type Deal,
  type Match,
  type Round,
} from '../../../engine';
import type { Messages } from '../../../i18n';

/** A few tiles, so that the pile runs out. Only one tile fits at every turn, so the round always goes the same way. */
const DEAL: Deal = {
  hands: [
    ['4-1', '5-3', '4-0'],
    ['6-5', '2-1', '1-0'],
  ],
  pile: ['5-5', '6-2', '3-3', '4-2', '6-3', '6-1'],
};

/** The guided round after these moves, as far as they are legal. */
export function guidedMatch(moves: readonly unknown[] = []): Match {
  const rules = rulesOf({ players: 2, handSize: 3, openHands: true, target: 25 });
  return playWhileLegal(dealRound(newMatch(rules), DEAL), moves);
}

/** What the guide says in a position of the guided round. */
export function guidance({ guide }: Messages, round: Round, bot: string): string {
  if (round.result) return guide.end(bot, at(round.points, 1));
  const move = at(legalMoves(round), 0);
  if (round.turn !== HUMAN) {
    if (move.kind === 'lead') return guide.botLeads(bot);
    const isDrawing = move.kind === 'draw' || round.history.at(-1)?.move.kind === 'draw';
    return isDrawing ? guide.botDraws(bot) : guide.watch(bot);
  }
  if (move.kind !== 'join') return move.kind === 'draw' ? guide.steps.draw : guide.steps.pass;
  if (isDouble(move.tile)) return guide.steps.double(move.tile);
  if (isDouble(move.target)) return guide.steps.branch(move.tile);
  if (round.chain.length === 1) return guide.steps.match(move.tile, move.pip);
  return at(round.hands, HUMAN).length === 1 ? guide.steps.out : guide.steps.matchAgain;
}
