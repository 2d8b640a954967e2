import { once } from 'node:events';
import { parseArgs, TextDecoder } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { chooseMove } from '../bots';
import { encodingOf, LEVELS, MEBIBYTE, moveKey, readJson } from '../engine';
import { describeRefusal } from '../i18n/en/refusals';
import { readRequest } from './bot-request';

const HELP = `Usage: dominoes bot

Plays a seat for another program. It reads one JSON request a line on standard input,
and writes one answer a line on standard output, until the input ends.

Request: {"rules":{"players":2},"round":0,"scores":[0,0],"seat":1,
          "hand":["6-3","6-1","5-0","4-4","3-2","2-0","1-1"],"history":[[0,"6-6"]],
          "legal":["6-3@6-6","6-1@6-6"],"level":"expert","seed":7}
Answer:  {"move":"6-1@6-6"}, or {"error":"…"}
Levels:  ${LEVELS.join(', ')}`;

const REQUEST_MEBIBYTES = 1;
const LINE_END = /[\r\n]/;

export type Answer = { move: string } | { error: string };

/** Only the first line of UTF-16 has the byte order mark, so it is recoded before it is cut into lines. */
async function* asUtf8(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of input) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    yield decoder.encoding === 'utf-8' ? chunk : Buffer.from(decoder.decode(chunk, { stream: true }));
  }
}

/** The input's lines, as bytes. Of an endless line, only enough is kept to refuse it. */
async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let line = '';
  for await (const chunk of input) {
    // Latin-1 maps bytes to characters one to one, so a character cut between chunks comes to no harm.
    for (const [index, part] of chunk.toString('latin1').split(LINE_END).entries()) {
      if (index > 0) {
        yield Buffer.from(line, 'latin1');
        line = '';
      }
      if (line.length <= REQUEST_MEBIBYTES * MEBIBYTE) line += part;
    }
  }
  yield Buffer.from(line, 'latin1');
}

/** Null for a blank line. */
export function answerTo(line: Uint8Array): Answer | null {
  const json = readJson(line, REQUEST_MEBIBYTES);
  if (!json.ok) {
    return json.error.code === 'empty' ? null : { error: `The request cannot be read. ${describeRefusal(json.error)}` };
  }
  try {
    const { view, level, seed } = readRequest(json.value);
    return { move: moveKey(chooseMove(view, level, seed)) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

export async function runBot(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { help: { type: 'boolean', short: 'h' } } });
  if (values.help) return console.log(HELP);
  // Left alone, V8 comes to reserve 32 MB for short-lived objects, of which a bot has few.
  setFlagsFromString('--semi-space-growth-factor=1');
  for await (const line of linesOf(asUtf8(process.stdin))) {
    const answer = answerTo(line);
    if (answer && !process.stdout.write(`${JSON.stringify(answer)}\n`)) await once(process.stdout, 'drain');
  }
}
