/** By a round's address, the move at which its review was left. Null stands for its moments. */
export const createBookmarks = (): Map<string, number | null> => new Map();
