import { DecodeStream } from 'encoding-sniffer';
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { fail, LEVEL_NAMES, MEBIBYTE, moveKey, parseJson, REPLACEMENT, type Result, type TextProblem } from '../engine';
import { describeRefusal } from '../i18n/en/refusals';
import { readRequest } from './bot-request';
import { levelMove } from './level-move';

const HELP = `Usage: dominoes bot

Plays a seat for another program. It reads one JSON request a line on standard input,
and writes one answer a line on standard output, until the input ends.

Request: {"rules":{"players":2},"round":0,"scores":[0,0],"seat":1,
          "hand":["6-3","6-1","5-0","4-4","3-2","2-0","1-1"],"history":[[0,"6-6"]],
          "legal":["6-3@6-6","6-1@6-6"],"level":"expert","seed":7}
Answer:  {"move":"6-1@6-6"}, or {"error":"…"}
Levels:  ${LEVEL_NAMES.join(', ')}

In a team game, add "partner":"person" for a bot that keeps the customs of partner play.`;

const REQUEST_MEBIBYTES = 1;
const LINE_END = /[\r\n]/;

export type Answer = { move: string } | { error: string };

/** The input's lines. Of an endless line, only enough is kept to refuse it. */
async function* linesOf(input: AsyncIterable<string>): AsyncGenerator<string> {
  let line = '';
  for await (const chunk of input) {
    for (const [index, part] of chunk.split(LINE_END).entries()) {
      if (index > 0) {
        yield line;
        line = '';
      }
      if (line.length <= REQUEST_MEBIBYTES * MEBIBYTE) line += part;
    }
  }
  yield line;
}

function parseLine(line: string): Result<unknown, TextProblem> {
  if (Buffer.byteLength(line) > REQUEST_MEBIBYTES * MEBIBYTE)
    return fail({ code: 'too-large', mebibytes: REQUEST_MEBIBYTES });
  return line.includes(REPLACEMENT) ? fail({ code: 'bad-encoding' }) : parseJson(line);
}

/** Null for a blank line. */
export function answerTo(line: string): Answer | null {
  const json = parseLine(line);
  if (!json.ok) {
    return json.error.code === 'empty' ? null : { error: `The request cannot be read. ${describeRefusal(json.error)}` };
  }
  try {
    const { view, level, seed } = readRequest(json.value);
    return { move: moveKey(levelMove(view, level, seed)) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

export async function runBot(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { help: { type: 'boolean', short: 'h' } } });
  if (values.help) return console.log(HELP);
  // Left alone, V8 comes to reserve 32 MB for short-lived objects, of which a bot has few.
  setFlagsFromString('--semi-space-growth-factor=1');
  // The decoder holds back what it looks at, so it is shown no more than a byte order mark.
  const text = process.stdin.pipe(new DecodeStream({ defaultEncoding: 'utf-8', maxBytes: 2 }));
  for await (const line of linesOf(text)) {
    const answer = answerTo(line);
    if (answer && !process.stdout.write(`${JSON.stringify(answer)}\n`)) await once(process.stdout, 'drain');
  }
}
