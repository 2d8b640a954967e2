import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

/** Writes one of the lessons' data files. */
export async function writeData(name: string, data: unknown): Promise<void> {
  const file = new URL(`../../src/puzzles/lessons/${name}.json`, import.meta.url);
  writeFileSync(file, await format(JSON.stringify(data), { ...(await resolveConfig(file)), parser: 'json' }));
  console.log(`Wrote ${name}.json in ${Math.round(process.cpuUsage().user / 1e6)} s of CPU time.`);
}

/** Those that the command line names, or all if it names none. */
export function named<Name extends string>(all: readonly Name[]): readonly Name[] {
  const given = process.argv.slice(2);
  const unknown = given.find((name) => !all.some((each) => each === name));
  if (unknown) throw new Error(`There is no "${unknown}". Choose from: ${all.join(', ')}`);
  return given.length > 0 ? all.filter((name) => given.includes(name)) : all;
}
