import { X } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import type { Messages } from '../../i18n';
import { dismiss, useNotices, type Notice } from '../../store/notices';
import { useSession } from '../../store/session';
import { Button, IconButton } from '../parts/controls';
import { exportBackup, exportMatch } from '../parts/files';
import { useMessages } from '../parts/messages';
import './notices.css';

/** These say something small and go by themselves. The others stay until they are closed. */
const PASSING: readonly Notice['kind'][] = ['offline-ready', 'other-tab'];
const PASSING_MS = 5000;

function describeBackupProblem(t: Messages, { problem }: Extract<Notice, { kind: 'bad-backup' }>): string {
  const words = t.app.notices;
  switch (problem.code) {
    case 'unreadable':
      return t.refusal(problem.refusal);
    case 'not-a-backup':
      return words.notABackup;
    case 'cannot-store':
      return words.cannotStore;
    case 'bad-part':
      return words.badPart(problem.part);
    case 'bad-match':
      return words.badMatch(problem.position, problem.refusal && t.refusal(problem.refusal));
  }
}

function exportWhatIsOpen(): void {
  const { saved } = useSession.getState();
  if (saved) exportMatch(saved);
  else void exportBackup();
}

function contentOf(t: Messages, notice: Notice): { text: string; action?: [label: string, run: () => void] } {
  const words = t.app.notices;
  switch (notice.kind) {
    case 'cannot-save':
      return { text: words.cannotSave, action: [words.export, exportWhatIsOpen] };
    case 'update':
      return { text: words.update, action: [words.updateNow, notice.apply] };
    case 'deleted':
      return { text: words.deleted, action: [words.undo, () => void notice.undo().then(() => dismiss('deleted'))] };
    case 'other-tab':
      return { text: words.otherTab };
    case 'bots-simplified':
      return { text: words.botsSimplified };
    case 'offline-ready':
      return { text: words.offlineReady };
    case 'working':
      return { text: words.working };
    case 'language-failed':
      return { text: words.languageFailed };
    case 'bad-link':
      return { text: words.badLink };
    case 'wrong-link': {
      const { problem } = notice;
      const isOurs = problem.code === 'bad-parameter';
      return {
        text: t.options.badLink(
          isOurs ? t.options.badParameter(problem.key, problem.given, problem.choices) : t.refusal(problem),
        ),
      };
    }
    case 'refused':
      return { text: words.refused(notice.file, t.refusal(notice.refusal)) };
    case 'unreadable-file':
      return { text: words.unreadableFile(notice.file) };
    case 'bad-backup':
      return { text: words.badBackup(notice.file, describeBackupProblem(t, notice)) };
    case 'restored':
      return { text: words.restored(notice.added, notice.known) };
  }
}

function NoticeBar({ notice }: { notice: Notice }): ReactElement {
  const t = useMessages();
  const { text, action } = contentOf(t, notice);
  const isPassing = PASSING.includes(notice.kind);
  useEffect(() => {
    if (!isPassing) return;
    const timer = setTimeout(dismiss, PASSING_MS, notice.kind);
    return () => clearTimeout(timer);
  }, [notice, isPassing]);

  if (isPassing) return <p className="notice passing">{text}</p>;
  return (
    <div className="notice">
      <p>{text}</p>
      {action && <Button onClick={action[1]}>{action[0]}</Button>}
      <IconButton icon={X} label={t.app.close} onClick={() => dismiss(notice.kind)} />
    </div>
  );
}

export function Notices(): ReactElement {
  const t = useMessages();
  const notices = useNotices((state) => state.notices);
  return (
    <aside className="notices" aria-label={t.app.notices.label} aria-live="polite">
      {notices.map((notice) => (
        <NoticeBar key={notice.kind} notice={notice} />
      ))}
    </aside>
  );
}
