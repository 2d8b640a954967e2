import { dealOf } from './games';

/** Two players, three tiles each. Seat 0 goes out, and seat 1 is left with 8 pips. */
export const ROUND = {
  ...dealOf(['5-5 5-2 3-1', '5-3 4-4 2-0'], '6-6'),
  moves: ['5-5', '5-3@5-5', '5-2@5-5', '2-0@5-2', '3-1@5-3'],
};

export const recordOf = (rounds: unknown[] = [ROUND], rules: object = {}, rest: object = {}) => ({
  format: 'dominoes-match',
  version: 1,
  rules: { players: 2, handSize: 3, ...rules },
  rounds,
  ...rest,
});

export const recordWithMoves = (...moves: unknown[]) => recordOf([{ ...ROUND, moves }]);

export const bytesOf = (value: unknown) =>
  new TextEncoder().encode(typeof value === 'string' ? value : JSON.stringify(value));
