import type { Move, SeatView } from '../../engine';
import { bestOf } from '../heuristic';
import { withinCustoms } from '../partner/choice';
import { SearchRoot } from '../search/root';
import { expertMove } from '../search/search';
import { solve } from '../search/solver';
import { learnedGameOf } from './games';
import { Lookahead } from './lookahead';
import { trailsOf } from './trail';
import type { MasterWeights } from './weights-file';

export { BadWeights, readMasterWeights, type MasterWeights } from './weights-file';

/** The same view, seed and weights give the same move on any device. Under rules it has not learned, `expert`'s. */
export function masterMove(given: SeatView, seed: number, { models, frames }: MasterWeights): Move {
  const view = withinCustoms(given, 'master', seed);
  if (view.legal.length === 1) return view.legal[0]!;
  const game = learnedGameOf(view.rules);
  const model = models.find((each) => each.game === game);
  if (!model) return expertMove(view, seed);
  const root = new SearchRoot(view, seed);
  const { worlds, plays } = root;
  if (plays.length === 1) return root.moves[0]!;
  const solutions = solve(worlds, plays);
  if (solutions) return root.moveOf(bestOf(plays, (play) => solutions[plays.indexOf(play)]!.utility));
  return root.moveOf(new Lookahead(worlds, trailsOf(view), model, frames).bestPlay(plays));
}
