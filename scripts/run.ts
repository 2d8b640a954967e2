import { spawnSync } from 'node:child_process';

/** Runs a command with its output shown, and says whether it succeeded. */
export function run(command: string, env: Record<string, string> = {}): boolean {
  return spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, ...env } }).status === 0;
}
