import { expect, test } from 'vitest';
import { legalMoves, newMatch, nextRound, rulesOf, withRound, type Options } from '../../src/engine';
import { INSTANT_CLOCK, type Clock } from '../../src/state/clock';
import { createDirector } from '../../src/state/director';
import { STORED_MATCH } from '../../src/state/session';
import { newTab } from '../support/devices';
import { dealOf, play } from '../support/games';

/** A clock that moves only when it is told to. */
function handClock() {
  const waiting = new Set<() => void>();
  const clock: Clock = {
    ...INSTANT_CLOCK,
    after(_, work) {
      waiting.add(work);
      return () => void waiting.delete(work);
    },
  };
  const tick = () => [...waiting].forEach((work) => waiting.delete(work) && work());
  return { clock, tick, waiting };
}

/** The player goes out with the next move, and takes the 8 pips of the 4-4. */
function beforeLastTile(clock: Clock, options: Partial<Options> = {}, isOneRound = false) {
  const tab = newTab();
  const director = createDirector(tab, () => clock);
  const match = newMatch(rulesOf({ players: 2, handSize: 3, doubles: 'line', scoring: 'winner-takes', ...options }));
  const round = play(nextRound(match, dealOf(['6-6 5-1 2-0', '6-5 2-1 4-4'])), '6-6 6-5 5-1 1-2');
  const saved = tab.newMatches.unstoredMatch(withRound(match, round), {});
  tab.session.openApart(saved, { ...STORED_MATCH, isOneRound, keep: () => undefined });
  const seen: string[] = [];
  director.scene.subscribe((scene) => seen.push(scene ? `${scene.beat} ${scene.phase} ${scene.scores}` : 'closed'));
  return { ...tab, director, seen, goOut: () => tab.session.play(round, legalMoves(round)[0]!) };
}

const ENDING = [
  'landing waiting 0,0',
  'turning round-over 0,0',
  'counting round-over 0,0',
  'scored round-over 8,0',
  'summary round-over 8,0',
];

test('an ending goes beat by beat, and the score changes only once the pips are counted', () => {
  const { clock, tick, waiting } = handClock();
  const { seen, goOut, director } = beforeLastTile(clock);
  goOut();
  expect([seen, director.scene.getState()!.moment]).toEqual([ENDING.slice(0, 1), null]);
  while (waiting.size > 0) tick();
  expect(seen).toEqual(ENDING);
  expect(director.scene.getState()!.moment).toMatchObject({ of: 'round', outcome: 'won' });
});

test('the instant clock plays the same beats, in no time', () => {
  const { seen, goOut } = beforeLastTile(INSTANT_CLOCK);
  goOut();
  expect(seen).toEqual(ENDING);
});

test('one tap brings the summary, a second brings it to rest, and a third does nothing', () => {
  const { clock, waiting } = handClock();
  const { seen, goOut, director } = beforeLastTile(clock);
  goOut();
  for (let tap = 0; tap < 3; tap++) director.skip();
  expect([seen, waiting.size]).toEqual([[ENDING[0], ENDING[1], ENDING[4]], 0]);
});

test('going on in mid-count deals at once, with the new score, and nothing of the ending comes later', () => {
  const { clock, tick, waiting } = handClock();
  const { seen, goOut, director } = beforeLastTile(clock);
  goOut();
  tick();
  director.goOn();
  expect([seen.at(-1), waiting.size]).toEqual([expect.stringMatching(/^play .* 8,0$/), 0]);
});

test.each([
  ['a match that reaches its target', { target: 8 }, false],
  ['a game of one round', {}, true],
])('%s goes on to the standings', (_, options, isOneRound) => {
  const { seen, goOut, director } = beforeLastTile(INSTANT_CLOCK, options, isOneRound);
  goOut();
  director.goOn();
  expect(seen.slice(ENDING.length)).toEqual(['cheering match-over 8,0', 'standings match-over 8,0']);
});

test('a change that is no move does not play the ending again, and leaving calls it off', () => {
  const { clock, tick, waiting } = handClock();
  const { seen, goOut, session } = beforeLastTile(clock);
  goOut();
  tick();
  session.markAssisted();
  session.closeMatch();
  expect([seen, waiting.size]).toEqual([[ENDING[0], ENDING[1], ENDING[1], 'closed'], 0]);
});
