import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { runArena } from '../../src/cli/arena';
import { readArenaOptions } from '../../src/cli/arena/options';
import { progressOf } from '../../src/cli/arena/progress';
import { ratioOf, type Report } from '../../src/cli/arena/report';
import { presetRules } from '../../src/engine';

afterEach(() => vi.restoreAllMocks());

async function output(command: string): Promise<string> {
  const log = vi.spyOn(console, 'log').mockReturnValue();
  await runArena([...command.split(' '), '--jobs', '1']);
  return String(log.mock.calls.at(-1)![0]);
}

const report = async (command: string): Promise<Report> => JSON.parse(await output(`${command} --json`));

describe('the arena', () => {
  it.each(['--players 2', '--players 3 --lead rotate', '--preset partners'])(
    'finds a player exactly even with itself, since each deal is played from every side: %s',
    async (rules) => {
      const { roundsWon, edge, evenShare, rounds } = await report(`medium medium --deals 5 ${rules}`);
      expect(rounds).toBeCloseTo(5 / evenShare);
      expect(roundsWon.low).toBeCloseTo(evenShare);
      expect(edge.high).toBeCloseTo(0);
    },
  );

  it.each(['classic', 'all-fives'])('gives the stronger player an edge above zero in %s', async (preset) => {
    const { edge, roundsWon } = await report(`medium random --preset ${preset} --deals 80`);
    expect(edge.low).toBeGreaterThan(0);
    expect(roundsWon.mean).toBeGreaterThan(0.5);
  });

  it('plays whole matches, and prints a table', async () => {
    const table = await output('medium easy --matches 10 --target 25');
    expect(table).toMatch(/^medium against easy \(players 2, target 25\)\n20 matches, \d+ rounds/);
    expect(table).toMatch(/Matches won +\d+\.\d% +\d+\.\d% to \d+\.\d% +50\.0%/);
  });

  it('takes its interval over whole trials, by Student’s t', () => {
    const trials = [1, 2, 3, 6].map((edge) => ({ games: 2, matchesWon: 0, rounds: 2, roundsWon: 0, edge: 2 * edge }));
    expect(ratioOf(trials, 'edge', 'rounds').mean).toBe(3);
    expect(ratioOf(trials, 'edge', 'rounds').high).toBeCloseTo(3 + 3.18 * Math.sqrt(14 / 3 / 4));
    expect(ratioOf(trials.slice(0, 1), 'edge', 'rounds')).toEqual({ mean: 1, low: null, high: null });
  });

  it('tells how far it is and how long is left', () => {
    const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    vi.spyOn(performance, 'now').mockReturnValueOnce(0).mockReturnValueOnce(20_000);
    progressOf(100, 'deals')(25);
    expect(write.mock.calls[0]![0]).toContain('25 of 100 deals, about 60 s left');
  });

  it('gives the same report on several cores, once built', async () => {
    const dist = mkdtempSync(join(tmpdir(), 'dominoes-arena-'));
    const outDir = join(dist, 'cli');
    try {
      await build({ configFile: 'vite.cli.config.ts', logLevel: 'silent', build: { outDir } });
      writeFileSync(join(outDir, 'package.json'), '{"type":"module"}');
      // The twelfth rung must find its weights among the built game's files.
      cpSync('src/bots/master/weights.bin', join(dist, 'app/assets/weights-0.bin'));
      const command = 'rung-12 heaviest --deals 2';
      const args = [join(outDir, 'main.js'), 'arena', ...command.split(' '), '--json', '--jobs', '2'];
      expect(JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }))).toEqual(await report(command));
    } finally {
      rmSync(dist, { recursive: true });
    }
  });
});

describe('its options', () => {
  const read = (command: string) => readArenaOptions(command.split(' '));

  it('lay house rules over a preset', () => {
    const { rules } = read('hard flat --preset draw --players 3 --hand-size 5 --play-again true')!.contest;
    expect(rules).toEqual({ ...presetRules('draw', 3), handSize: 5, playAgain: true });
  });

  it('are all in the help', async () => {
    const help = await output('--help');
    for (const part of ['--matches N', '--doubles branch|spinner|line', '--open-hands', 'rung-12'])
      expect(help).toContain(part);
  });

  it.each([
    ['expert', 'Name two players'],
    ['expert flat easy', 'Name two players'],
    ['expert best', 'There is no player "best"'],
    ['easy easy --preset chess', 'There is no preset "chess"'],
    ['easy easy --deals 0', '--deals takes a whole number from 1'],
    ['easy easy --jobs 1.5', '--jobs takes a whole number'],
    ['easy easy --deals 5 --matches 5', 'not both'],
    ['easy easy --preset partners --players 3', '"teams" needs four players'],
    ['easy easy --colour red', '--colour'],
  ])('refuse "%s"', (command, message) => expect(() => read(command)).toThrow(message));
});

describe('the heuristic levels in two-player Classic', () => {
  const long = Boolean(process.env.LONG);

  it('medium wins 65% of rounds against the heaviest tile', async () => {
    expect((await report(`medium heaviest --deals ${long ? 4000 : 400}`)).roundsWon.mean).toBeGreaterThan(0.65);
  });

  it('a player who picks at random wins about half the matches against easy', async () => {
    const { mean } = (await report(long ? 'random easy --matches 1000' : 'random easy --matches 150 --target 25'))
      .matchesWon!;
    expect(mean).toBeGreaterThan(0.45);
    expect(mean).toBeLessThan(0.58);
  });
});
