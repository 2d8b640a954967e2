export interface Estimate {
  readonly mean: number;
  /** The standard error of the mean. */
  readonly error: number;
}

/** One measure of one move, deal by deal. All moves meet the same deals in the same order, so they compare in pairs. */
export class Samples {
  private count = 0;
  private values = new Float64Array(128);

  add(value: number): void {
    if (this.count === this.values.length) this.grow();
    this.values[this.count++] = value;
  }

  /** Most moves leave the race early, so room is made only for those that stay. */
  private grow(): void {
    const values = new Float64Array(4 * this.count);
    values.set(this.values);
    this.values = values;
  }

  /** The mean by these weights of the deals; or by how much it exceeds another's, on the deals that both have met. */
  estimate({ values: weights }: Samples, less?: Samples): Estimate {
    const count = Math.min(this.count, less?.count ?? Infinity);
    const { values } = this;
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
