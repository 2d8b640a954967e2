import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Messages } from '../../i18n';
import { isAtRisk, type Notice } from '../../state/notices';
import { KEEP_DELETED_DAYS } from '../../storage/deleted';
import { classes } from '../kit/classes';
import { Button, IconButton } from '../kit/controls';
import { useApp, useMessages, useSession, type App } from '../services/app';
import { exportUnsaved } from '../services/files-on-demand';
import styles from './notices.module.css';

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

function contentOf(app: App, t: Messages, notice: Notice): { text: string; action?: [label: string, run: () => void] } {
  const { library } = app;
  const words = t.app.notices;
  switch (notice.kind) {
    case 'cannot-save':
      return { text: words.cannotSave, action: [words.export, () => void exportUnsaved(app)] };
    case 'update':
      return { text: words.update, action: [words.updateNow, notice.apply] };
    case 'deleted':
      return { text: words.deleted(KEEP_DELETED_DAYS), action: [words.undo, () => void library.bringBack(notice.id)] };
    case 'shared':
      return { text: words.shared, action: [words.mine, () => void library.markShared(notice.id, false)] };
    case 'not-done':
      return { text: words.notDone };
    case 'no-backup':
      return {
        text: `${words.noBackup} ${words.exportUnsaved}`,
        action: [words.export, () => void exportUnsaved(app)],
      };
    case 'file-ready':
      return notice.wasClosed
        ? { text: words.notSent, action: [t.matches.download, notice.save] }
        : { text: words.fileReady, action: [words.saveFile, notice.save] };
    case 'large-file':
      return { text: `${words.refused(notice.file, t.refusal(notice.refusal))} ${words.noBackupEither}` };
    case 'other-tab':
      return { text: words.otherTab };
    case 'bots-simplified':
      return { text: words.botsSimplified };
    case 'master-fetching':
      return { text: t.opponents.master.fetching };
    case 'master-trouble': {
      const { [notice.trouble]: text, retry } = t.opponents.master;
      return notice.trouble === 'unsupported' ? { text } : { text, action: [retry, notice.retry] };
    }
    case 'working':
      return { text: words.working[notice.task] };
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
    case 'restored': {
      const { counts, damaged, hasUnknownParts } = notice;
      const sentences = [
        words.restored(counts.added, counts.further, counts.known),
        counts.newer > 0 && words.newerSetAside(counts.newer),
        damaged > 0 && words.damagedLeftOut(damaged),
        hasUnknownParts && words.newerLeftOut,
        words.settingsTaken,
        notice.hasSpareTable && words.spareTable,
      ];
      return { text: sentences.filter(Boolean).join(' ') };
    }
  }
}

/** These stay for as long as they are true, and cannot be closed. */
const LASTING: readonly Notice['kind'][] = ['cannot-save', 'master-trouble'];

function NoticeBar({ notice }: { notice: Notice }): ReactElement {
  const t = useMessages();
  const app = useApp();
  const { notices } = app;
  const { text, action } = contentOf(app, t, notice);
  if ('share' in notice) {
    return (
      <div className={classes(styles.notice, styles.working)}>
        <p>{text}</p>
        <progress value={notice.share} aria-label={text} />
      </div>
    );
  }
  return (
    <div className={styles.notice}>
      <p>{text}</p>
      {action && <Button onClick={action[1]}>{action[0]}</Button>}
      {!LASTING.includes(notice.kind) && (
        <IconButton icon={X} label={t.app.close} onClick={() => notices.dismiss(notice.kind)} />
      )}
    </div>
  );
}

export function Notices(): ReactElement {
  const t = useMessages();
  const { notices } = useStore(useApp().notices.noticesStore);
  const openId = useSession(({ saved }) => saved?.id);
  // Updating reloads the page, which would throw away what is not saved.
  const isHeldBack = ({ kind }: Notice): boolean => kind === 'update' && isAtRisk(notices);
  // It speaks of "this match", so it shows only there.
  const isElsewhere = (notice: Notice): boolean => notice.kind === 'shared' && notice.id !== openId;
  const shown = notices.filter((notice) => !isHeldBack(notice) && !isElsewhere(notice));
  return (
    <aside className={styles.notices} aria-label={t.app.notices.label} aria-live="polite">
      {shown.map((notice) => (
        <NoticeBar key={notice.kind} notice={notice} />
      ))}
    </aside>
  );
}
