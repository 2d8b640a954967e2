import type { chooseMove } from '../bots';
import { isQuick, quickMove } from '../bots/ladder/quick';
import { at, ok, type Level, type Move, type Result, type SeatView } from '../engine';
import { createMasterClient } from './master-client';
import type { MasterTrouble, Notices } from './notices';
import type { Platform } from './platform';
import { createWorkerClient } from './worker-client';

const PATIENCE_MS = 5000;

export interface BotMove {
  readonly move: Move;
  /** The level could not think, and a simpler one chose. */
  readonly isStandIn: boolean;
}

export interface Bots {
  /** Only `master` can fail to move, since nobody stands in for it. */
  readonly ask: (view: SeatView, level: Level, seed: number) => Promise<Result<BotMove, MasterTrouble>>;
  readonly prepareMaster: () => Promise<Result<unknown, MasterTrouble>>;
  readonly keepMasterOffline: () => Promise<unknown>;
}

export function createBotClient(workers: Platform['workers'], notices: Notices): Bots {
  const ask = createWorkerClient<typeof chooseMove>(workers.bot, PATIENCE_MS);
  let hasFailed = false;
  const master = createMasterClient(workers.master, notices);

  /** Each try after a failure starts a new worker. Once one move has had two in vain, the next ones wait for one. */
  async function searchedMove(view: SeatView, level: Level, seed: number): Promise<Move | null> {
    const search = () => ask<Move>((choose) => choose(view, level, seed));
    const move = (await search()) ?? (hasFailed ? null : await search());
    hasFailed = !move;
    return move;
  }

  function standInFor(view: SeatView, seed: number): BotMove {
    const isStandIn = view.legal.length > 1;
    if (isStandIn) notices.notify({ kind: 'bots-simplified' });
    return { move: isStandIn ? quickMove(view, 'medium', seed) : at(view.legal, 0), isStandIn };
  }

  return {
    prepareMaster: master.prepare,
    keepMasterOffline: master.keepOffline,
    // A forced move goes the same way as any other, so that no wait tells that the seat has a choice.
    async ask(view, level, seed) {
      if (level === 'master') {
        const answer = await master.move(view, seed);
        return answer.ok ? ok({ move: answer.value, isStandIn: false }) : answer;
      }
      // A partner searches at any level, to know what a custom costs.
      const move =
        isQuick(level) && !view.partner ? quickMove(view, level, seed) : await searchedMove(view, level, seed);
      return ok(move ? { move, isStandIn: false } : standInFor(view, seed));
    },
  };
}
