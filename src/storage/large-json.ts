import { fail, isObject, MEBIBYTE, ok, parseJson, readJson, type Result, type TextProblem } from '../engine';

/** Gives a file's bytes from `start` to before `end`. It cannot wait, since a database transaction would end meanwhile. */
export type ReadBytes = (start: number, end: number) => Uint8Array;

const WINDOW = MEBIBYTE;

/** All of a backup but the items of its lists, which is mostly one checksum a match. */
const OUTLINE_LIMIT = 64 * MEBIBYTE;

const [QUOTE, BACKSLASH, SPACE] = [0x22, 0x5c, 0x20];
const [OBJECT, OBJECT_END, LIST, LIST_END] = [0x7b, 0x7d, 0x5b, 0x5d];

/** Stands in the outline for an item that was cut out, with its place in the file. */
const PLACE = '@';

/** The file's text without white space, and with a place for each object in the lists of its outermost object. */
function indexedOf(read: ReadBytes, size: number): string | null {
  const outline = new Uint8Array(OUTLINE_LIMIT);
  let [length, depth, itemStart] = [0, 0, -1];
  let [isInList, isInText, isEscaped] = [false, false, false];
  for (let offset = 0; offset < size; offset += WINDOW) {
    const bytes = read(offset, offset + WINDOW);
    for (let index = 0; index < bytes.length; index++) {
      const byte = bytes[index] ?? 0;
      if (isInText) {
        isInText = isEscaped || byte !== QUOTE;
        isEscaped = !isEscaped && byte === BACKSLASH;
      } else if (byte <= SPACE) continue;
      else if (byte === QUOTE) isInText = true;
      else if (byte === OBJECT || byte === LIST) {
        if (++depth === 2) isInList = byte === LIST;
        if (depth === 3 && isInList && byte === OBJECT) itemStart = offset + index;
      } else if ((byte === OBJECT_END || byte === LIST_END) && --depth === 2 && itemStart >= 0) {
        const place = JSON.stringify({ [PLACE]: [itemStart, offset + index + 1] });
        length += new TextEncoder().encodeInto(place, outline.subarray(length)).written;
        itemStart = -1;
        continue;
      }
      if (itemStart < 0) outline[length++] = byte;
      // Only a byte order mark comes before the object.
      if (length >= OUTLINE_LIMIT || (depth === 0 && length > 3 && byte !== OBJECT_END)) return null;
    }
  }
  return new TextDecoder().decode(outline.subarray(0, length));
}

/**
 * Parses a UTF-8 file of any size, which may be more than one text can hold. Each object in the list named `lazy` is
 * given as a function that reads it, so that they are never all in memory.
 */
export function readLargeJson(read: ReadBytes, size: number, lazy: string): Result<unknown, TextProblem> {
  const outline = indexedOf(read, size);
  const parsed = outline === null ? fail({ code: 'not-json' as const }) : parseJson(outline);
  if (!parsed.ok || !isObject(parsed.value)) return parsed;

  let window = { start: 0, bytes: read(0, WINDOW) };
  /** One that is damaged reads as null, which no list accepts. */
  function itemAt([start, end]: readonly [number, number]): unknown {
    if (start < window.start || end > window.start + window.bytes.length)
      window = { start, bytes: read(start, Math.max(end, start + WINDOW)) };
    const item = readJson(window.bytes.subarray(start - window.start, end - window.start), Infinity);
    return item.ok ? item.value : null;
  }

  function filledIn(name: string, item: unknown): unknown {
    if (!isObject(item)) return item;
    const place = item[PLACE] as [number, number];
    return name === lazy ? () => itemAt(place) : itemAt(place);
  }

  const parts = Object.entries(parsed.value);
  return ok(
    Object.fromEntries(
      parts.map(([name, part]) => [name, Array.isArray(part) ? part.map((item) => filledIn(name, item)) : part]),
    ),
  );
}
