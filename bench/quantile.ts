/** The value that this share of the values does not exceed: 0 is the least, 0.5 the median, 1 the greatest. */
export function quantile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.round(share * (values.length - 1))] ?? 0;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);
