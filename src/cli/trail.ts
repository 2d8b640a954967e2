import { parseArgs } from 'node:util';
import { at } from '../engine';
import { COURSE } from '../puzzles/trails/course';
import { generateTrail } from '../puzzles/trails/generator';
import { TRAIL_LEVELS } from '../puzzles/trails/levels';
import type { Trail } from '../puzzles/trails/types';
import { readCount } from './count';

const MAX_COUNT = 1_000_000;

const HELP = `Usage: dominoes trail --level N [--seed TEXT] [--count N]
       dominoes trail --course

Prints trails as JSON, one a line, each with its solution. The same command always prints the same trails.

  --level N     From 1 (a few tiles) to ${TRAIL_LEVELS.length} (a dozen)
  --seed TEXT   Choose other trails (default: the game's endless ones, from the first)
  --count N     How many (default 1)
  --course      Print the ${COURSE.length} trails of the course instead, in order`;

/** It waits for the line to be written, so that a reader that stops early ends the work. */
const print = (trail: Trail): Promise<unknown> =>
  new Promise((resolve) => process.stdout.write(`${JSON.stringify(trail)}\n`, resolve));

export async function runTrail(args: string[]): Promise<void> {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    args,
    options: {
      level: text,
      seed: text,
      count: text,
      course: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const { help, course, ...choice } = values;
  if (help) return console.log(HELP);
  if (course) {
    const [other] = Object.keys(choice);
    if (other) throw new Error(`--course prints the whole course, and takes no --${other}`);
    for (const trail of COURSE) await print(trail);
    return;
  }
  if (choice.level === undefined) throw new Error(`Give --level, from 1 to ${TRAIL_LEVELS.length}, or --course`);
  const level = at(TRAIL_LEVELS, readCount('level', choice.level, TRAIL_LEVELS.length) - 1);
  const count = readCount('count', choice.count ?? 1, MAX_COUNT);
  for (let number = 1; number <= count; number++) await print(generateTrail(level, number, choice.seed));
}
