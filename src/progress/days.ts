import { HUMAN, sideEdge, type PresetName, type PublicRound } from '../engine';
import type { Days, FirstTry } from '../storage/daily';
import type { Trails } from '../storage/trails';
import { LADDER_GAMES } from './ladder';
import { dayId } from './trails';

/** A day is a number, counted from 1970, and a date is its text. */

const DAY_MS = 86_400_000;

/** By the player's own calendar, so that it changes at their midnight. */
export const dayOf = (time: Date): number => Date.UTC(time.getFullYear(), time.getMonth(), time.getDate()) / DAY_MS;

/** The day's midnight in UTC. */
export const startOf = (day: number): Date => new Date(day * DAY_MS);

export const dateOf = (day: number): string => startOf(day).toISOString().slice(0, 10);

/** The day that a text begins with, since a link may have picked up a full stop. Null if there is no such day. */
export function readDay(text: string): number | null {
  const [date = ''] = /^\d{4}-\d\d-\d\d(?!\d)/.exec(text) ?? [];
  const day = Date.parse(date) / DAY_MS;
  return day >= 0 && dateOf(day) === date ? day : null;
}

/** Each game has one deal a day. */
export interface DayDeal {
  readonly day: number;
  readonly game: PresetName;
}

export const keyOfDeal = ({ day, game }: DayDeal): string =>
  game === 'classic' ? dateOf(day) : `${dateOf(day)} ${game}`;

export const tryAt = ({ deals }: Days, deal: DayDeal): FirstTry | undefined => deals[keyOfDeal(deal)];

/** Undefined until the deal has been played to its end. */
export const resultOf = (days: Days, deal: DayDeal): number | undefined => tryAt(days, deal)?.edge;

export const isVoid = (days: Days, deal: DayDeal): boolean => tryAt(days, deal)?.isVoid === true;

export const isPlayed = (days: Days, deal: DayDeal): boolean =>
  resultOf(days, deal) !== undefined || isVoid(days, deal);

export const dealsOn = (day: number): DayDeal[] => LADDER_GAMES.map((game) => ({ day, game }));

/** The player's result in whole points. A mark that one of several opponents wins counts in full. */
export function edgeOf(round: PublicRound): number {
  const edge = sideEdge(round, HUMAN);
  return Math.sign(edge) * Math.ceil(Math.abs(edge)) || 0;
}

/** From 1. Those who did as well share it. */
export const placeAmong = (edge: number, rivals: readonly number[]): number =>
  1 + rivals.filter((rival) => rival > edge).length;

export const hasSolved = ({ puzzles }: Days, day: number): boolean => puzzles.includes(dateOf(day));

/** Which of its three things a day has had. */
export interface Done {
  readonly deal: boolean;
  readonly trail: boolean;
  readonly puzzle: boolean;
}

export const doneOn = (days: Days, { solved }: Pick<Trails, 'solved'>, day: number): Done => ({
  deal: dealsOn(day).some((deal) => isPlayed(days, deal)),
  trail: solved.includes(dayId(dateOf(day))),
  puzzle: hasSolved(days, day),
});

/** The days in a row with one of the three done. A today that is still open does not end it. */
export function runOfDays(days: Days, trails: Pick<Trails, 'solved'>, today: number): number {
  const isFilled = (day: number): boolean => Object.values(doneOn(days, trails, day)).includes(true);
  const last = isFilled(today) ? today : today - 1;
  let run = 0;
  while (isFilled(last - run)) run++;
  return run;
}
