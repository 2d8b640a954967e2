export interface Estimate {
  readonly mean: number;
  /** The standard error of the mean. */
  readonly error: number;
}

/** One measure of one move, deal by deal. All moves meet the same deals in the same order, so they compare in pairs. */
export class Tally {
  count = 0;
  private readonly values: Float64Array;
  private readonly weights: Float64Array;

  /** `weights` has each deal's weight, and is shared by the tallies of a search. */
  constructor(weights: Float64Array) {
    this.weights = weights;
    this.values = new Float64Array(weights.length);
  }

  add(value: number): void {
    this.values[this.count++] = value;
  }

  /** The weighted mean; or by how much it exceeds another's, on the deals that both have met. */
  estimate(less?: Tally): Estimate {
    const count = Math.min(this.count, less?.count ?? Infinity);
    const { weights, values } = this;
    let total = 0;
    let sum = 0;
    for (let deal = 0; deal < count; deal++) {
      total += weights[deal]!;
      sum += weights[deal]! * (less ? values[deal]! - less.values[deal]! : values[deal]!);
    }
    const mean = sum / total;
    let squares = 0;
    for (let deal = 0; deal < count; deal++) {
      const miss = weights[deal]! * ((less ? values[deal]! - less.values[deal]! : values[deal]!) - mean);
      squares += miss * miss;
    }
    return { mean, error: Math.sqrt((squares * count) / Math.max(1, count - 1)) / total };
  }
}
