import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { listen, staticServer } from '../../src/cli/static-server';
import { COURSE } from '../../src/puzzles/trails/course';
import { generateTrail } from '../../src/puzzles/trails/generator';
import { recordOf, recordWithMoves, ROUND } from '../support/records';

const folder = mkdtempSync(join(tmpdir(), 'dominoes-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(name: string, content: unknown) {
  writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  return join(folder, name);
}

const dominoes = (args: string[], input = '') =>
  spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', ...args], { input, encoding: 'utf8' });

test('--help and --version', () => {
  expect(dominoes(['--help']).stdout).toContain('replay FILE');
  expect(dominoes(['--version']).stdout).toBe(`${version}\n`);
});

test.each([
  [['juggle'], '"juggle" is not a command'],
  [['--port', 'x'], '--port must be a whole number'],
  [['replay'], 'needs a file'],
  [['trail'], 'Give --level'],
  [['trail', '--level', '6'], '--level takes a whole number from 1 to 5'],
  [['trail', '--course', '--count', '3'], 'takes no --count'],
  [['replay', '--jsn'], '--jsn'],
])('%j is one clear message and status 1', (args, message) => {
  const { status, stderr, stdout } = dominoes(args);
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([1, '', 1]);
  expect(stderr).toContain(message);
});

test('trail prints the trails of a level and seed, or the course, one a line', () => {
  const printed = (...args: string[]) =>
    dominoes(['trail', ...args])
      .stdout.trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  expect(printed('--level', '2', '--seed', 'tea', '--count', '2')).toEqual(
    [1, 2].map((n) => generateTrail(2, n, 'tea')),
  );
  expect(printed('--course')).toEqual(COURSE);
});

test('replay --json checks every file, a line each', () => {
  const unfinished = recordOf([ROUND, { ...ROUND, moves: ['5-5', '5-3@5-5/l'] }]);
  const files = [fileOf('bad.json', recordWithMoves('5-2')), '-', join(folder, 'none.json')];
  const { status, stdout, stderr } = dominoes(['replay', ...files, '--json'], JSON.stringify(unfinished));
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { error: 'Round 1, move 1: the top tile, 5-5, must lead' },
    {
      rounds: [
        { starter: 0, end: 'out', winners: [0], pips: [0, 8], points: [0, 8] },
        { starter: 0, end: null, winners: null, pips: [11, 10], points: [0, 0] },
      ],
      scores: [0, 8],
      winners: null,
      turn: 0,
      legal: ['5-2@5-5', '3-1@5-3'],
    },
    { error: 'There is no such file' },
  ]);
  expect([status, /bad\.json.*\n.*none\.json/.test(stderr)]).toEqual([1, true]);
});

test('replay prints a scoreboard', () => {
  const { status, stdout } = dominoes(['replay', fileOf('won.json', recordOf([ROUND], { target: 5 }))]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Total +0 +8\nSeat 0 won the match\./);
});

describe('serve', () => {
  const script = 'console.log("a tile");\n'.repeat(100);
  const server = staticServer(join(folder, 'app'));
  const port = () => (server.address() as AddressInfo).port;

  const get = (path: string, headers = {}, method = 'GET') =>
    new Promise<{ status?: number; headers: IncomingHttpHeaders; body: Buffer }>((resolve, reject) => {
      request({ host: '127.0.0.1', port: port(), path, headers, method, agent: false }, async (response) => {
        resolve({
          status: response.statusCode,
          headers: response.headers,
          body: Buffer.concat(await response.toArray()),
        });
      })
        .on('error', reject)
        .end();
    });

  beforeAll(() => {
    mkdirSync(join(folder, 'app/assets'), { recursive: true });
    fileOf('app/index.html', '<p>game</p>');
    fileOf('app/manifest.webmanifest', '{}');
    fileOf('app/assets/a-1.js', script);
    fileOf('outside.txt', 'not for the web');
    return listen(server, 0);
  });
  afterAll(() => void server.close());

  test('sends types, and caches only what is named by its content', async () => {
    const headersOf = async (path: string) => (await get(path)).headers;
    expect(await headersOf('/?players=3')).toMatchObject({
      'content-type': 'text/html;charset=utf-8',
      'cache-control': 'no-cache',
    });
    expect(await headersOf('/manifest.webmanifest')).toMatchObject({ 'content-type': 'application/manifest+json' });
    expect(await headersOf('/assets/a-1.js')).toMatchObject({
      'content-type': 'text/javascript',
      'cache-control': 'public, max-age=31536000, immutable',
    });
    expect((await get('/', { 'if-none-match': (await headersOf('/')).etag })).status).toBe(304);
  });

  test('compresses', async () => {
    const { headers, body } = await get('/assets/a-1.js', { 'accept-encoding': 'gzip' });
    expect([headers['content-encoding'], gunzipSync(body).toString()]).toEqual(['gzip', script]);
  });

  test.each([
    '/../outside.txt',
    '/%2e%2e/outside.txt',
    '/assets/..%2f..%2foutside.txt',
    '/%00',
    '/%',
    '/assets/gone.js',
  ])('%s is not found', async (path) => expect((await get(path)).status).toBe(404));

  test('answers odd requests and lives on', async () => {
    expect((await get('/', {}, 'POST')).status).toBe(405);
    expect((await get('/', { range: 'bytes=9-2' })).status).toBe(200);
  });

  test('says when the port is taken', async () => {
    await expect(listen(staticServer(folder), port())).rejects.toThrow(`Port ${port()} is already in use`);
  });
});
