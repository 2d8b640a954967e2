import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { listen, staticServer } from './static-server';

const DEFAULT_PORT = 4660;
const LAST_PORT = 65_535;

const HELP = `Usage: dominoes serve [--port N]

Serves the built game on 127.0.0.1 and prints its address.

  --port N   The port (default ${DEFAULT_PORT}; 0 takes any free one).
             A browser keeps saved matches apart for each port.`;

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LAST_PORT) return Number(text);
  throw new Error(`--port must be a whole number from 0 to ${LAST_PORT}, not "${text}".`);
}

export async function runServe(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { port: { type: 'string', default: String(DEFAULT_PORT) }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(HELP);
  const port = readPort(values.port);

  const folder = fileURLToPath(new URL('../app', import.meta.url));
  if (!existsSync(join(folder, 'index.html'))) throw new Error('The game is not built. Run "npm run build" first.');

  const server = staticServer(folder);
  await listen(server, port);
  console.log(`Dominoes is ready at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
}
