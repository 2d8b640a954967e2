import { newMatch } from '../../engine';
import { LANGUAGES, matchLanguage } from '../../i18n';
import { badParameter, challengeOf, readMatchQuery, RECORD_PREFIX, type LinkProblem } from '../../links/new-match';
import { isDamaged, readQuery } from '../../links/query';
import type { App } from '../services/app';
import { currentPath, matchPath, replaceWith } from '../services/navigation';

const PUZZLE_KINDS = ['placement', 'best-move'];

function refuse({ notices }: App, problem: LinkProblem): string {
  notices.notify({ kind: 'wrong-link', problem });
  return '/setup';
}

function applyPreferences(app: App, query: URLSearchParams): LinkProblem | null {
  const [pace, lang] = [query.get('pace'), query.get('lang')];
  const language = matchLanguage([lang ?? '']);
  if (language) app.preferences.changeSettings({ language });
  if (pace !== null && pace !== 'instant') return badParameter('pace', pace, ['instant']);
  return lang === null || language ? null : badParameter('lang', lang, [...LANGUAGES.keys()]);
}

function refuseDamaged({ notices }: App): string {
  notices.notify({ kind: 'bad-link' });
  return '/';
}

async function openRecord(app: App, hash: string): Promise<string> {
  const [{ readRecordLink }, { createTransfer }] = await Promise.all([
    import('../../links/record'),
    import('../../state/transfer'),
  ]);
  const record = readRecordLink(hash);
  if (!record) return refuseDamaged(app);
  const id = await app.part(createTransfer).importRecord(record, null);
  return id ? matchPath(id) : '/';
}

async function destination(app: App): Promise<string> {
  const { newMatches } = app;
  const query = readQuery(location.search);
  const problem = applyPreferences(app, query);
  if (RECORD_PREFIX.test(location.hash)) return openRecord(app, location.hash);
  if (problem) return refuse(app, problem);
  if (currentPath() === '/play') return matchPath(await newMatches.startPlay());

  const puzzle = query.get('puzzle');
  if (puzzle !== null) {
    if (!PUZZLE_KINDS.includes(puzzle)) return refuse(app, badParameter('puzzle', puzzle, PUZZLE_KINDS));
    return `/puzzles/${puzzle}/${encodeURIComponent(query.get('n') || 'next')}`;
  }

  if (isDamaged(query)) return refuseDamaged(app);
  const asked = readMatchQuery(query);
  if (!asked) return currentPath();
  if (!asked.ok) return refuse(app, asked.error);
  const [match, challenge] = [newMatch(asked.value.rules), challengeOf(query)];
  const { details } = asked.value;
  return matchPath(
    await (challenge ? newMatches.takeChallenge(match, details, challenge) : newMatches.addMatch(match, details)),
  );
}

/** Does what the address asks for, then rewrites it, so that a reload does not do it again. */
export async function followLink(app: App): Promise<void> {
  const isLink = location.search !== '' || RECORD_PREFIX.test(location.hash) || currentPath() === '/play';
  if (isLink) replaceWith(await destination(app));
}
