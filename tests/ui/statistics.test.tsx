import { screen, within } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test } from 'vitest';
import { matchWinners, rulesOf } from '../../src/engine';
import StatisticsScreen from '../../src/ui/screens/statistics/StatisticsScreen';
import { randomMatch } from '../support/games';
import { emptyDatabase, savedOf } from '../support/library';
import { app, renderAlone } from '../support/render';

beforeEach(emptyDatabase);

async function store(id: string, players: number, assisted: boolean) {
  const saved = savedOf(id, randomMatch(rulesOf({ players, target: 10 }), id));
  app.saver.save({ ...saved, details: { ...saved.details, assisted } });
  return matchWinners(saved.match)!.includes(0);
}

const rowsOf = (name: string) =>
  within(screen.getByRole('table', { name }))
    .getAllByRole('row')
    .slice(1)
    .map((row) => [...row.children].map((cell) => cell.textContent));

test('with no finished match it offers to start one', async () => {
  renderAlone(<StatisticsScreen />);
  await screen.findByRole('heading', { name: 'Nothing to count yet' });
  expect(screen.getByRole('link', { name: 'New match' }).getAttribute('href')).toBe('#/setup');
});

test('assisted matches are shown apart, and the chart has a table', async () => {
  const won = await store('alone', 2, false);
  await store('helped', 3, true);
  await app.saver.saveReview('alone', { round: 0, choices: 4, cost: 5 });
  renderAlone(<StatisticsScreen />);

  await screen.findByRole('img', { name: /cost of a choice over time: 1.25 points at first/ });
  expect(rowsOf('By table size')).toEqual([['2 players', '1', won ? '1' : '0', won ? '100%' : '0%']]);
  await userEvent.click(screen.getByText('Show as a table'));
  expect(rowsOf('Cost of mistakes').map((row) => row.slice(1))).toEqual([['1', '4', '1.25']]);

  await userEvent.click(screen.getByRole('radio', { name: 'Assisted (1)' }));
  expect(rowsOf('By table size').map(([name]) => name)).toEqual(['3 players']);
  expect(screen.queryByRole('img')).toBeNull();
  expect(screen.queryByText(/once the coach has reviewed/)).not.toBeNull();
});
