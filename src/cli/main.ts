#!/usr/bin/env node
import { version } from '../../package.json';

const HELP = `Usage: dominoes [command] [options]

Commands:
  serve [--port N]        Serve the game on 127.0.0.1 (the default command)
  replay FILE... [--json] Check match records and print their scoreboards
  bot                     Play a seat for another program, over JSON lines
  trail --level N         Print placement puzzles, one a line
  arena ...               Play bots against each other

Options:
  -h, --help              Show this help, or a command's: dominoes arena --help
  -v, --version           Show the version`;

type Command = (args: string[]) => Promise<void>;

const COMMANDS = new Map<string, () => Promise<Command>>([
  ['serve', async () => (await import('./serve')).runServe],
  ['replay', async () => (await import('./replay')).runReplay],
  ['bot', async () => (await import('./bot')).runBot],
  ['trail', async () => (await import('./trail')).runTrail],
  ['arena', async () => (await import('./arena')).runArena],
]);

async function main(args: string[]): Promise<void> {
  const [first = ''] = args;
  if (['--help', '-h', 'help'].includes(first)) return console.log(HELP);
  if (['--version', '-v'].includes(first)) return console.log(version);

  const isNamed = first !== '' && !first.startsWith('-');
  const load = COMMANDS.get(isNamed ? first : 'serve');
  if (!load) throw new Error(`"${first}" is not a command. Use ${[...COMMANDS.keys()].join(', ')}, or --help.`);
  const run = await load();
  await run(isNamed ? args.slice(1) : args);
}

// A reader that stops early, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(`dominoes: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
});
