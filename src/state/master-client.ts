import { fail, ok, type Move, type Result, type SeatView } from '../engine';
import type { MasterPlayer } from './master-player';
import { downloadWeights, forgetWeights, hasKeptWeights, keepWeights, keptWeights } from './master-weights';
import type { MasterTrouble, Notices } from './notices';
import { createWorkerClient } from './worker-client';

/** Ample for a slow phone, since nobody moves in `master`'s place. */
const PATIENCE_MS = 20_000;

export interface MasterClient {
  /** Fetches the weights unless they are kept. */
  readonly keepOffline: () => Promise<void>;
  readonly prepare: () => Promise<Result<unknown, MasterTrouble>>;
  readonly move: (view: SeatView, seed: number) => Promise<Result<Move, MasterTrouble>>;
}

export function createMasterClient(startWorker: () => Worker, { notify, dismiss }: Notices): MasterClient {
  const ask = createWorkerClient<MasterPlayer>(startWorker, PATIENCE_MS);
  let loading: Promise<Result<Uint8Array, MasterTrouble>> | null = null;

  /** Only bytes that the worker has read are kept, so a hotel's login page is not. */
  async function load(): Promise<Result<Uint8Array, MasterTrouble>> {
    const kept = await keptWeights();
    const bytes = kept ?? (await downloadWeights((share) => notify({ kind: 'master-fetching', share })));
    dismiss('master-fetching');
    if (!bytes) return fail('missing');
    const read = () => ask((player) => player.load(bytes));
    const answer = (await read()) ?? (await read()) ?? 'stopped';
    if (answer === 'bad-weights') {
      await forgetWeights();
      return fail('missing');
    }
    if (answer !== 'ready') return fail(answer);
    if (!kept) await keepWeights(bytes);
    return ok(bytes);
  }

  async function prepare(): Promise<Result<Uint8Array, MasterTrouble>> {
    const loaded = await (loading ??= load());
    if (!loaded.ok) loading = null;
    return loaded;
  }

  return {
    prepare,
    async keepOffline() {
      if (!(await hasKeptWeights())) await prepare();
    },
    async move(view, seed) {
      const loaded = await prepare();
      if (!loaded.ok) return loaded;
      // A worker that was started again has no weights yet.
      const think = () =>
        ask<Move>(async (player) => {
          await player.load(loaded.value);
          return player.move(view, seed);
        });
      const move = (await think()) ?? (await think());
      return move ? ok(move) : fail('stopped');
    },
  };
}
