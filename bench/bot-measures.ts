/** What the benchmarks of the bots have in common. */
import { spawnSync } from 'node:child_process';
import { chooseMove } from '../src/bots';
import {
  applyMove,
  at,
  dealFor,
  legalMoves,
  newMatch,
  nextRound,
  seatView,
  type LevelName,
  type Round,
  type Rules,
  type SeatView,
} from '../src/engine';
import { requestOf } from '../tests/bots/support';

export function cpuMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Positions with a choice, from rounds between medium bots. */
export function choices(rules: Rules, count: number): Round[] {
  const found: Round[] = [];
  for (let seed = 0; found.length < count; seed++) {
    let round = nextRound(newMatch(rules), dealFor(`bench ${seed}`, 0, rules));
    for (; !round.result; round = applyMove(round, chooseMove(seatView(round), 'medium', seed))) {
      if (legalMoves(round).length > 1) found.push(round);
    }
  }
  return found.slice(0, count);
}

/** The median and the 99th percentile of a bot's time for a move, in ms. */
export function thinking(rounds: readonly Round[], move: (view: SeatView) => void): string {
  const times = rounds.map((round) => cpuMs(() => move(seatView(round)))).sort((a, b) => a - b);
  return [0.5, 0.99].map((share) => at(times, Math.ceil(share * times.length) - 1).toFixed(1)).join(' / ');
}

/** In MB, of the built command as it answers these positions. This process also holds a TypeScript compiler. */
export function peakMemory(rounds: readonly Round[], level: LevelName): number {
  const input = rounds.map((round) => JSON.stringify({ ...requestOf(seatView(round)), level })).join('\n');
  const probe = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  const bot = spawnSync(process.execPath, ['--import', probe, 'dist/cli/main.js', 'bot'], { input, encoding: 'utf8' });
  if (bot.status !== 0 || bot.stdout.includes('"error"')) throw new Error(`The built bot failed. ${bot.stderr}`);
  return Number(bot.stderr) / 1024;
}
