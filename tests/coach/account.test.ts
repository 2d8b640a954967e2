import { expect, test } from 'vitest';
import { chooseMove } from '../../src/bots';
import { BASELINES } from '../../src/bots/baselines';
import { botSeed, botView } from '../../src/bots/seed';
import { accountOf, type Observance, type Told } from '../../src/coach/account';
import { chargeFor } from '../../src/coach/advice';
import {
  applyMove,
  hasPip,
  HUMAN,
  openPips,
  PARTNER,
  presetRules,
  range,
  rewind,
  seatView,
  withOptions,
  type Level,
  type Pip,
  type Placement,
  type Round,
} from '../../src/engine';
import { en } from '../../src/i18n/en';
import { describeOwn, describePraise } from '../../src/ui/coach/account-words';
import { playersOf } from '../../src/ui/players/players';
import { firstRound } from '../support/games';
import { holds } from './claims';
import { LONG, placements, rearranged } from './positions';

const GAMES = ['dominican', 'partners', 'brazilian', 'kozel', 'jamaican', 'classic-2v2', 'puerto-rican'] as const;

function played(seed: number, level: Level): Round {
  // Two games in three have a free lead, by the player or by the partner.
  const rules = withOptions(presetRules(GAMES[seed % GAMES.length]!), { firstLead: [0, 1, 3][seed % 3]! });
  let round = firstRound(rules, seed);
  while (!round.result) {
    const [view, own] = [botView(round), botSeed(String(seed), round)];
    round = applyMove(round, round.turn === PARTNER ? chooseMove(view, level, own) : BASELINES.customary(view, own));
  }
  return round;
}

/** Whether a move keeps a custom, and whether what is said of it is so, read off the engine's own round. */
function observed({ custom, pips }: Observance, before: Round, move: Placement) {
  const { turn, starter, chain, hands } = before;
  const [partner, after] = [(turn + 2) % 4, applyMove(before, move)];
  const [open, pip] = [openPips(after.ends), pips[0]!];
  const passed = (seat: number, each: Pip) =>
    before.events.some((event) => event.kind === 'passed' && event.seat === seat && event.lacks.includes(each));
  const opened = (seat: number) =>
    before.history.some(
      (each, index) =>
        each.seat === seat &&
        rewind(before, index + 1).ends.some(
          (end) => 'tile' in each.move && end.tile === each.move.tile && end.pip === pip,
        ),
    );
  const count = (each: number) => hands[turn]!.filter((tile) => hasPip(tile, each as Pip)).length;
  const isLed = chain[0]?.tile === `${pip}-${pip}`;
  const shutsOut = (seat: number) => open.every((each) => passed(seat, each));
  const isOpen = pips.every((each) => open.includes(each));
  const isNamed = (seat: number) => isOpen && pips.every((each) => passed(seat, each) === shutsOut(seat));
  return {
    respect: { keeps: isOpen, isSo: isLed && starter === partner },
    cover: { keeps: !isOpen, isSo: isLed && starter % 2 !== turn % 2 },
    spare: { keeps: !shutsOut(partner), isSo: isNamed(partner) },
    press: { keeps: shutsOut((turn + 1) % 4), isSo: isNamed((turn + 1) % 4) },
    strength: { keeps: isOpen, isSo: chain.length === 0 && range(7).every((each) => count(each) <= count(pip)) },
    repeat: { keeps: isOpen, isSo: opened(turn) && count(pip) > 1 },
    support: { keeps: isOpen, isSo: opened(partner) && hands[partner]!.length < hands[turn]!.length },
  }[custom];
}

function check(round: Round, { index, move, breach, why }: Told, seat: number) {
  const before = rewind(round, index);
  expect(round.history[index]).toEqual({ seat, move });
  if (breach) {
    expect(observed(breach, before, move)).toEqual({ keeps: false, isSo: true });
    expect(placements(before).some((other) => observed(breach, before, other).keeps)).toBe(why.code !== 'forced');
  }
  if (breach && why.code !== 'forced') expect(observed(breach, before, breach.instead!).keeps).toBe(true);
  // Without a choice the partner says that it covered the number, so that number was open.
  if (breach && why.code === 'forced' && breach.custom !== 'spare')
    expect(openPips(before.ends)).toContain(breach.pips[0]);
  if (why.code === 'kept') expect(observed(why, before, move)).toEqual({ keeps: true, isSo: true });
  if (why.code !== 'argued') return;
  // True wherever the hidden tiles lay, and so known to the seat. A sure win is checked on the real deal.
  const subject = why.reason.code.startsWith('would') ? why.rival! : move;
  const worlds = why.reason.code === 'certain' ? [before] : [before, ...rearranged(before, 2)];
  for (const world of worlds) expect(holds(why.reason, world, subject), why.reason.code).toBe(true);
}

test('every account is true of its positions', { timeout: LONG ? 900_000 : 60_000 }, () => {
  const codes: string[] = [];
  for (const seed of range(LONG ? 500 : 7)) {
    const round = played(seed, 'medium');
    const { own, praise } = accountOf(round, 'medium', String(seed));
    const setting = { t: en, players: playersOf(en, round.rules, []), rules: round.rules };
    expect(own.length).toBeLessThanOrEqual(3);
    expect(own.filter(({ why }) => why.code === 'forced').length).toBeLessThanOrEqual(1);
    for (const told of own) {
      check(round, told, PARTNER);
      expect(describeOwn(setting, told)).toMatch(/^[^]{15,}[.!]$/);
      codes.push(told.why.code);
    }
    if (!praise) continue;
    check(round, praise, HUMAN);
    expect(describePraise(setting, praise)).toMatch(/\.$/);
    expect(['best', 'good']).toContain(chargeFor(seatView(rewind(round, praise.index)), praise.move)?.grade);
  }
  expect(new Set(codes)).toEqual(new Set(['argued', 'forced', 'kept']));
});

test('a partner that knows no customs makes up no reason for breaking one', () => {
  const breaches = range(3).flatMap((seed) =>
    accountOf(played(seed, 'easy'), 'easy', String(seed)).own.filter(
      ({ breach, why }) => breach && why.code !== 'forced',
    ),
  );
  expect(new Set(breaches.map(({ why }) => why.code))).toEqual(new Set(['slip']));
  expect(breaches.map(({ breach }) => breach?.instead)).not.toContain(undefined);
});

test('the partner tells what it could have done, or that it had no choice', () => {
  const rules = presetRules('dominican');
  const setting = { t: en, rules, players: playersOf(en, rules, ['', 'Ana', 'Ben', 'Cato']) };
  const move: Placement = { kind: 'join', tile: '5-2', target: '5-1', pip: 5 };
  const said = (told: Pick<Told, 'breach' | 'why'>) => describeOwn(setting, { index: 0, move, ...told });
  expect(
    said({
      breach: { custom: 'press', pips: [2], instead: { ...move, tile: '5-4' } },
      why: { code: 'kept', custom: 'spare', pips: [2] },
    }),
  ).toBe(
    'With the 5-4 on the 5-1 I could have left Cato nothing to play. So why the 5-2 on the 5-1? I had seen you pass, and wanted 2 open to give you a chance.',
  );
  expect(said({ breach: { custom: 'support', pips: [5] }, why: { code: 'forced' } })).toBe(
    'I had no choice but to cover your 5.',
  );
});
