import { HELP, readArenaOptions } from './options';
import { playContest } from './pool';
import { progressOf } from './progress';
import { formatReport, reportOf } from './report';

export async function runArena(args: string[]): Promise<void> {
  const options = readArenaOptions(args);
  if (!options) return console.log(HELP);
  const { contest, jobs, json } = options;
  const report = reportOf(contest, await playContest(contest, jobs, progressOf(contest.trials, contest.unit)));
  console.log(json ? JSON.stringify(report) : formatReport(report));
}
