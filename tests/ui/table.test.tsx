import { fireEvent, screen, waitFor } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { act } from 'preact/test-utils';
import { useRef } from 'react';
import { beforeEach, expect, test, vi } from 'vitest';
import { newMatch, nextRound, rulesOf, withRound, type Options } from '../../src/engine';
import { en } from '../../src/i18n/en';
import { boundsOf, layOut } from '../../src/layout';
import { positionOf, PUZZLES } from '../../src/puzzles/best-move';
import { sceneOf } from '../../src/scene/scene';
import { Markings } from '../../src/ui/board/Markings';
import { LiveLog } from '../../src/ui/kit/LiveLog';
import { Sentence } from '../../src/ui/kit/Sentence';
import { playersOf } from '../../src/ui/players/players';
import { Play } from '../../src/ui/round/Play';
import BestMoveScreen from '../../src/ui/screens/best-move/BestMoveScreen';
import { useGesture, type GestureHandlers } from '../../src/ui/services/useGesture';
import { dealOf, play } from '../support/games';
import { savedOf } from '../support/library';
import { render } from '../support/mount';
import { app, newApp, renderAlone } from '../support/render';

const usualSettings = app.preferences.settingsStore.getState();
beforeEach(() => app.preferences.settingsStore.setState(usualSettings));

const places = () => [...document.querySelectorAll('.table-place')];

/** The ends are the 5-5 and a 0. The 5-0 leaves 0 + 0 on the double, and 5 + 5 + 5 on the blank. */
async function pickFiveBlank(options: Partial<Options>) {
  const rules = rulesOf({ players: 2, handSize: 4, doubles: 'line', playAgain: false, ...options });
  const deal = dealOf(['5-5 3-1 5-0 2-1', '5-3 1-0 4-1 4-2']);
  const round = play(nextRound(newMatch(rules), deal), '5-5 5-3@5-5 3-1@5-3 1-0@3-1');
  const scene = sceneOf(savedOf('m', withRound(newMatch(rules), round)), 'play', {
    isOneRound: false,
    reactions: true,
  });
  renderAlone(<Play scene={scene} round={round} players={playersOf(en, rules, [])} />);
  await userEvent.click(await screen.findByRole('button', { name: /^5-0/ }));
  expect(places().length).toBeGreaterThan(1);
}

test('in All Fives each place shows and says what it would score', async () => {
  await pickFiveBlank({ scoring: 'fives' });
  for (const place of places()) {
    const isOnBlank = place.getAttribute('data-move')!.includes('@1-0');
    expect(place.textContent).toBe(isOnBlank ? '+15' : '0');
    expect(place.getAttribute('aria-label')).toContain(isOnBlank ? ', scores 15' : ', scores nothing');
  }
  expect(document.querySelector('[data-lit]')!.textContent).toBe('+15');
});

test.each([
  ['with the setting off', { scoring: 'fives' }, false],
  ['in a game that does not count the ends', {}, true],
] as const)('places show no points %s', async (_, options, placeScores) => {
  app.preferences.changeSettings({ placeScores });
  await pickFiveBlank(options);
  expect(
    places()
      .map((place) => place.outerHTML)
      .join(),
  ).not.toContain('score');
});

test('places show no points in a best-move puzzle, where they would be the answer', async () => {
  const { name } = PUZZLES.find((puzzle) => positionOf(puzzle).rules.scoring === 'fives')!;
  renderAlone(<BestMoveScreen which={name} />);
  fireEvent.pointerDown(document.querySelector('[data-fits]')!, { isPrimary: true });
  fireEvent.pointerMove(window, { clientY: -100 });
  await waitFor(() => expect(places().length).toBeGreaterThan(0));
  expect(
    places()
      .map((place) => place.outerHTML)
      .join(),
  ).not.toContain('score');
});

test.each([
  ['dots', 0, 2],
  ['locks', 1.5, 2],
  ['locks', 0, 0],
] as const)(
  'the %s at the ends are whole with %d units of felt round the chain, or else left out',
  (ends, felt, count) => {
    const deal = dealOf(['5-5 3-1 5-0 2-1', '5-3 1-0 4-1 4-2']);
    const rules = rulesOf({ players: 2, handSize: 4, doubles: 'line', playAgain: false });
    const layout = layOut(play(nextRound(newMatch(rules), deal), '5-5 5-3@5-5').chain, rules, 'wide');
    const view = boundsOf([layout.bounds], felt);
    const circles = render(<Markings layout={layout} ends={ends} view={view} />).container.querySelectorAll('circle');
    expect(circles).toHaveLength(count);
    for (const circle of circles) {
      const [x, y, radius] = ['cx', 'cy', 'r'].map((name) => Number(circle.getAttribute(name)));
      const gaps = [x! - view.x, view.x + view.width - x!, y! - view.y, view.y + view.height - y!];
      expect(Math.min(...gaps)).toBeGreaterThan(radius! - 1e-9);
    }
  },
);

test('a sentence keeps the names of double-nine tiles whole', () => {
  const { container } = render(<Sentence>Place the 9-7 on the 8-7, not 10-12</Sentence>);
  expect([...container.querySelectorAll('.tile-name')].map((name) => name.textContent)).toEqual(['9-7', '8-7']);
});

test('two instances do not hear each other', () => {
  const [one, other] = [newApp(), newApp()];
  const logs = [one, other].map((services) => renderAlone(<LiveLog />, services).container);
  act(() => one.speech.speak('Your turn'));
  expect(logs.map((log) => log.textContent)).toEqual(['Your turn', '']);
});

function Pad({ onClick, ...handlers }: GestureHandlers & { onClick: () => void }) {
  const ref = useRef<HTMLDivElement>(null);
  useGesture(ref, handlers);
  return (
    <div ref={ref}>
      <button onClick={onClick} />
    </div>
  );
}

test.each([
  ['a press that barely strays clicks', 9, true, 1],
  ['a drag does not click', 10, true, 0],
  ['a drag that moved nothing still clicks', 40, false, 1],
])('%s', (_, clientX, moves, clicks) => {
  const onClick = vi.fn();
  render(<Pad onClick={onClick} onDrag={() => moves} />);
  const button = screen.getByRole('button');
  fireEvent.pointerDown(button, { isPrimary: true });
  fireEvent.pointerMove(button, { clientX });
  fireEvent.pointerUp(button, { clientX });
  fireEvent.click(button, { detail: 1 });
  expect(onClick).toHaveBeenCalledTimes(clicks);
  fireEvent.click(button, { detail: 0 });
  expect(onClick, 'a key always clicks').toHaveBeenCalledTimes(clicks + 1);
});
