import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, realpathSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The release that benchmarks compare with, in the same run. */
export const RELEASE = '0060427';

/**
 * The release's source with its build in `dist/`. It is made once from git history and kept in the temporary folder.
 * It is built with today's libraries, so that a comparison shows our own changes alone.
 */
export function releasedFolder(): string {
  const folder = join(tmpdir(), `dominoes-${RELEASE}`);
  if (existsSync(join(folder, 'dist/app/index.html')) && existsSync(join(folder, 'node_modules'))) return folder;
  const draft = mkdtempSync(`${folder}-`);
  execFileSync('git', ['archive', '--output', join(draft, 'source.tar'), RELEASE]);
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: draft });
  symlinkSync(realpathSync('node_modules'), join(draft, 'node_modules'), 'junction');
  execFileSync('npm', ['run', 'build', '--silent'], { cwd: draft, stdio: 'inherit' });
  // Put in place only when it is whole, so that an interrupted build is never taken for a finished one.
  rmSync(folder, { recursive: true, force: true });
  renameSync(draft, folder);
  return folder;
}

export const releasedApp = (): string => join(releasedFolder(), 'dist/app');
