import {
  at,
  DRAW,
  fivesScore,
  isDouble,
  isPlacement,
  PASS,
  range,
  readMove,
  resolvePlacement,
  sideOf,
  TILES,
  whyNoDraw,
  type Move,
  type Placement,
  type Refusal,
  type Result,
  type Rules,
  type Seat,
  type Turn,
} from '../engine';
import { describeRefusal } from '../i18n/en/refusals';

export function refuse(refusal: Refusal): never {
  throw new Error(describeRefusal(refusal));
}

export const accepted = <Value>(result: Result<Value, Refusal>): Value =>
  result.ok ? result.value : refuse(result.error);

/** A round as an onlooker follows it. It throws on a move that no hidden hand could make legal. */
export class Onlooker {
  readonly history: Turn[] = [];
  readonly chain: Placement[] = [];
  readonly handSizes: number[];

  private readonly rules: Rules;
  private readonly totals: number[];
  private pile: number;
  /** More than one where the hidden hands decide. */
  private mayMove: Seat[];

  constructor(rules: Rules, round: number, scores: readonly number[]) {
    this.rules = rules;
    this.totals = [...scores];
    this.handSizes = range(rules.players).map(() => rules.handSize);
    this.pile = TILES.length - rules.players * rules.handSize;
    this.mayMove = rules.lead === 'rotate' ? [round % rules.players] : range(rules.players);
  }

  checkTurn(seat: Seat): void {
    if (this.mayMove.length === 0) refuse({ code: 'round-over' });
    if (!this.mayMove.includes(seat)) throw new Error(`Seat ${this.mayMove.join(' or ')} is on turn, not seat ${seat}`);
  }

  /** What a written move of this seat means now. */
  read(seat: Seat, given: unknown): Move {
    const written = accepted(readMove(given));
    if (written.kind === 'tile') {
      const move = accepted(resolvePlacement(this.chain, this.rules.doubles, { ...written, suffix: undefined }));
      if (this.chain.some(({ tile }) => tile === move.tile)) throw new Error(`${move.tile} is on the table already`);
      return move;
    }
    const last = this.history.at(-1);
    if (!last) throw new Error('A round begins with a tile');
    if (last.seat === seat && isPlacement(last.move)) {
      throw new Error(`After a double, seat ${seat} moves again only to place a tile, and cannot ${written.kind}`);
    }
    const why = whyNoDraw(this.rules, this.pile, this.history);
    if (written.kind === 'draw') return why ? refuse({ code: 'cannot-draw', why }) : DRAW;
    return why ? PASS : refuse({ code: 'must-draw', pile: this.pile });
  }

  follow(seat: Seat, given: unknown): void {
    this.checkTurn(seat);
    const move = this.read(seat, given);
    const { rules, handSizes, totals } = this;
    const next = (seat + 1) % rules.players;
    this.history.push({ seat, move });
    this.mayMove = [move.kind === 'draw' ? seat : next];
    if (move.kind === 'draw') {
      handSizes[seat] = at(handSizes, seat) + 1;
      this.pile--;
    }
    if (!isPlacement(move)) return;

    const side = sideOf(rules, seat);
    this.chain.push(move);
    handSizes[seat] = at(handSizes, seat) - 1;
    totals[side] = at(totals, side) + fivesScore(rules, this.chain);
    if (rules.playAgain && isDouble(move.tile)) this.mayMove = [seat, next];
    if (handSizes[seat] === 0 || at(totals, side) >= rules.target) this.mayMove = [];
  }
}
