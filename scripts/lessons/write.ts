import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

/** Writes one of the lessons' data files. */
export async function writeData(name: string, data: unknown): Promise<void> {
  const file = new URL(`../../src/puzzles/lessons/${name}.json`, import.meta.url);
  writeFileSync(file, await format(JSON.stringify(data), { ...(await resolveConfig(file)), parser: 'json' }));
  console.log(`Wrote ${name}.json in ${Math.round(process.cpuUsage().user / 1e6)} s of CPU time.`);
}
