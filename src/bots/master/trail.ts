import { isPlacement, type Seat, type SeatView } from '../../engine';
import { lowestBit, type Numbers } from '../../engine/tile-set';
import { coveredBy, Ends, tileOfPlay, type Play } from '../search/ends';
import { HIGH, LOW, WEIGHT } from '../search/tables';

/** The networks play with the double-six set. */
export const NUMBERS = 7;
const ALL_NUMBERS: Numbers = (1 << NUMBERS) - 1;

/** Stands beside the numbers for the doubles that a forced lead has shown were not dealt. */
export const UNDEALT = NUMBERS;

/** How a seat's last turn went: these three, or `CHOSE` plus the number covered times seven plus the number shown. */
const PASSED = 1;
const DREW = 2;
const CHOSE = 3;
export const LAST_TURNS: number = CHOSE + NUMBERS * NUMBERS;

/** Where a seat's notes lie. All but the last have an entry for each number. */
const MAY_HOLD = 0;
const PASSED_OVER = 8;
const SHOWN = 16;
const COVERED = 24;
const LAST_TURN = 31;
const NOTES = 32;

/** What everyone has seen each seat do in a round, boiled down for the networks. */
export class Trail {
  /** The numbers of the doubles that nobody was dealt. */
  undealt: Numbers = 0;
  private readonly notes: Uint8Array;

  constructor(players: number, handSize: number) {
    this.notes = new Uint8Array(players * NOTES);
    for (let seat = 0; seat < players; seat++) this.notes.fill(handSize, seat * NOTES, seat * NOTES + UNDEALT);
  }

  copy(from: Trail): this {
    this.undealt = from.undealt;
    this.notes.set(from.notes);
    return this;
  }

  /** How many of the seat's tiles can show this number: those that it got after it last lacked the number. */
  mayHold(seat: Seat, pip: number): number {
    return this.notes[seat * NOTES + MAY_HOLD + pip]!;
  }

  /** How often the seat chose to play elsewhere while this number was open, since it last lacked it. */
  passedOver(seat: Seat, pip: number): number {
    return this.notes[seat * NOTES + PASSED_OVER + pip]!;
  }

  /** How often the seat chose a tile that left this number open. */
  shown(seat: Seat, pip: number): number {
    return this.notes[seat * NOTES + SHOWN + pip]!;
  }

  covered(seat: Seat, pip: number): number {
    return this.notes[seat * NOTES + COVERED + pip]!;
  }

  lastTurn(seat: Seat): number {
    return this.notes[seat * NOTES + LAST_TURN]!;
  }

  noteForcedLead(seat: Seat, play: Play): void {
    const tile = tileOfPlay(play);
    this.undealt = HIGH[tile] === LOW[tile] ? ALL_NUMBERS & (-2 << HIGH[tile]!) : ALL_NUMBERS;
    this.noteTile(seat, play);
  }

  /** A tile that tells nothing of the seat's wishes. It is taken to be the oldest in the hand that it can be. */
  noteTile(seat: Seat, play: Play): void {
    const tile = tileOfPlay(play);
    const high = HIGH[tile]!;
    const isUndealt = high === LOW[tile] && (this.undealt >> high) & 1;
    const age = Math.min(this.mayHold(seat, high), this.mayHold(seat, isUndealt ? UNDEALT : LOW[tile]!));
    for (let pip = 0; pip <= UNDEALT; pip++) {
      if (this.mayHold(seat, pip) >= Math.max(1, age)) this.notes[seat * NOTES + MAY_HOLD + pip]!--;
    }
  }

  /** A tile that the seat picked from its hand while these numbers were open. */
  noteChoice(seat: Seat, play: Play, open: Numbers): void {
    const { notes } = this;
    const first = seat * NOTES;
    const covered = coveredBy(play);
    const shown = WEIGHT[tileOfPlay(play)]! - covered;
    for (let pips = open & ~(1 << covered); pips; pips &= pips - 1) notes[first + PASSED_OVER + lowestBit(pips)]!++;
    notes[first + SHOWN + shown]!++;
    if (covered !== shown) notes[first + (open === 0 ? SHOWN : COVERED) + covered]!++;
    notes[first + LAST_TURN] = CHOSE + covered * NUMBERS + shown;
    this.noteTile(seat, play);
  }

  notePass(seat: Seat, open: Numbers): void {
    const first = seat * NOTES;
    for (let pips = open; pips; pips &= pips - 1) {
      for (let note = first + lowestBit(pips); note < first + LAST_TURN; note += 8) this.notes[note] = 0;
    }
    this.notes[first + LAST_TURN] = PASSED;
  }

  noteDraw(seat: Seat, open: Numbers): void {
    this.notePass(seat, open);
    for (let pip = 0; pip <= UNDEALT; pip++) this.notes[seat * NOTES + MAY_HOLD + pip]!++;
    this.notes[seat * NOTES + LAST_TURN] = DREW;
  }
}

/** The trail before each tile that lies on the table, and last the present one. */
export function trailsOf({ rules, history, opening }: SeatView): Trail[] {
  const blank = (): Trail => new Trail(rules.players, rules.handSize);
  const trail = blank();
  const ends = new Ends(rules);
  const trails: Trail[] = [];
  for (const [index, { seat, move }] of history.entries()) {
    if (!isPlacement(move)) {
      if (move.kind === 'draw') trail.noteDraw(seat, ends.open);
      else trail.notePass(seat, ends.open);
      continue;
    }
    trails.push(blank().copy(trail));
    const play = ends.playOf(move);
    if (move.kind === 'lead' && opening === 'top-tile') trail.noteForcedLead(seat, play);
    else if (history[index - 1]?.move.kind === 'draw') trail.noteTile(seat, play);
    else trail.noteChoice(seat, play, ends.open);
    ends.follow(ends, play);
  }
  return [...trails, trail];
}
