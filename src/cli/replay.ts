import { createReadStream } from 'node:fs';
import { parseArgs } from 'node:util';
import { fail, MEBIBYTE, ok, readRecord, RECORD_MEBIBYTES, type Match, type Result } from '../engine';
import { describeRefusal } from '../i18n/en/refusals';
import { reportOf, scoreboard } from './scoreboard';

const HELP = `Usage: dominoes replay FILE... [--json]

Checks match records by the rules and prints each scoreboard. "-" is standard input.

  --json   One line of JSON for each file.`;

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'There is no such file',
  EISDIR: 'It is a folder, not a file',
  EACCES: 'It may not be read',
};

/** Stops just past the limit, so that an endless input is refused at once. */
async function readBytes(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > RECORD_MEBIBYTES * MEBIBYTE) break;
  }
  return Buffer.concat(chunks);
}

async function readMatch(file: string): Promise<Result<Match, string>> {
  let bytes: Uint8Array;
  try {
    bytes = await readBytes(file);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return fail(FILE_FAULTS[code] ?? message);
  }
  const record = readRecord(bytes);
  return record.ok ? ok(record.value.match) : fail(describeRefusal(record.error));
}

export async function runReplay(args: string[]): Promise<void> {
  const { values, positionals: files } = parseArgs({
    args,
    allowPositionals: true,
    options: { json: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(HELP);
  if (files.length === 0) throw new Error('replay needs a file to read, or "-" for standard input.');

  for (const file of files) {
    const name = file === '-' ? 'standard input' : file;
    const match = await readMatch(file);
    if (match.ok) {
      console.log(values.json ? JSON.stringify(reportOf(match.value)) : `${name}\n${scoreboard(match.value)}\n`);
      continue;
    }
    if (values.json) console.log(JSON.stringify({ error: match.error }));
    console.error(`dominoes: ${name}: ${match.error}`);
    process.exitCode = 1;
  }
}
