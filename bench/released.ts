import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The releases that benchmarks compare with in the same run, and that updates are tested from. */
export const FIRST_RELEASE = '0060427';
export const LAST_RELEASE = 'd190c67';

/**
 * A release's source with its build in `dist/`. It is made once from git history and kept in the temporary folder.
 */
function releasedFolder(release: string): string {
  const folder = join(tmpdir(), `dominoes-${release}`);
  if (existsSync(join(folder, 'dist/app/index.html')) && existsSync(join(folder, 'node_modules'))) return folder;
  const draft = mkdtempSync(`${folder}-`);
  execFileSync('git', ['archive', '--output', join(draft, 'source.tar'), release]);
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: draft });
  // Installing builds it too, with the libraries that it was released with.
  execFileSync('npm', ['ci', '--silent'], { cwd: draft, stdio: 'inherit' });
  // Put in place only when it is whole, so that an interrupted build is never taken for a finished one.
  rmSync(folder, { recursive: true, force: true });
  renameSync(draft, folder);
  return folder;
}

export const releasedApp = (release: string): string => join(releasedFolder(release), 'dist/app');
