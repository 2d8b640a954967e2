import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Installs the game in an empty folder, from a packed file and from the last commit, and has each one serve and play. */

const PATIENCE_MS = 60_000;
const MOST_BYTES = 5e6;
const scratch = mkdtempSync(join(tmpdir(), 'dominoes-install-'));

const npm = (cwd: string, ...args: string[]): void =>
  void execFileSync('npm', [...args, '--loglevel=error'], { cwd, stdio: ['ignore', 'ignore', 'inherit'] });

async function checkServes(cwd: string): Promise<void> {
  // In a group of its own, so that npx and the server under it can be stopped together.
  const server = spawn('npx', ['--no', '--', 'dominoes', '--port', '0'], {
    cwd,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [line] = (await once(server.stdout, 'data', { signal: AbortSignal.timeout(PATIENCE_MS) })) as [Buffer];
    const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(line))?.[0];
    assert.ok(address, `No address in: ${String(line)}`);
    const script = /src="(\.\/assets\/[^"]+)"/.exec(await (await fetch(address)).text())?.[1];
    assert.ok(script, 'The page names no script');
    for (const path of [script, 'sw.js', 'manifest.webmanifest'])
      assert.equal((await fetch(address + path)).status, 200, path);
  } finally {
    if (server.pid) process.kill(-server.pid);
  }
}

function checkMasterPlays(cwd: string): void {
  const legal = ['5-3@5-5', '5-4@5-5'];
  const hand = ['5-3', '5-4', '2-0'];
  const request = { rules: { players: 2, handSize: 3 }, seat: 1, hand, history: [[0, '5-5']], legal, level: 'master' };
  const answer = String(
    execFileSync('npx', ['--no', '--', 'dominoes', 'bot'], { cwd, input: JSON.stringify(request) }),
  );
  assert.ok(legal.includes((JSON.parse(answer) as { move: string }).move), answer);
}

async function checkInstall(name: string, source: string): Promise<void> {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', source);
  await checkServes(folder);
  checkMasterPlays(folder);
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const bytes = files.reduce((total, { parentPath, name: file }) => total + statSync(join(parentPath, file)).size, 0);
  assert.ok(bytes <= MOST_BYTES, `The install takes ${bytes} bytes`);
  console.log(
    `Installed from ${name}, in ${(bytes / 1e6).toFixed(1)} MB: npx dominoes serves the game and plays master.`,
  );
}

try {
  npm('.', 'pack', '--pack-destination', scratch);
  await checkInstall('pack', join(scratch, ...readdirSync(scratch)));
  await checkInstall('git', `git+${pathToFileURL('.').href}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
