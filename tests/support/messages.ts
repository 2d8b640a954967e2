/** Every plain text of a catalogue, by its path. */
export function textsOf(messages: object, path = ''): Map<string, string> {
  const entries = Object.entries(messages).flatMap(([key, value]): [string, string][] => {
    if (typeof value === 'string') return [[path + key, value]];
    return typeof value === 'object' ? [...textsOf(value, `${path}${key}.`)] : [];
  });
  return new Map(entries);
}
