/** For an index that is known to exist: a miss is a fault of ours, and says so. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index < 0 ? items.length + index : index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** A plain loop, which is many times quicker than `Array.from`. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let next = 0; next + 1 <= length; next++) numbers.push(next);
  return numbers;
}
