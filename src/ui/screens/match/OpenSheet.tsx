import { X } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import type { Match } from '../../../engine';
import { IconButton } from '../../kit/controls';
import type { Players } from '../../players/players';
import { useApp, useMessages } from '../../services/app';
import { ScoreSheet } from './ScoreSheet';
import styles from './score-sheet.module.css';

/** The score sheet where it stays open beside the table, turned to its latest line. */
export default function OpenSheet({ match, players }: { match: Match; players: Players }): ReactElement {
  const words = useMessages().game.sheet;
  const { preferences } = useApp();
  const paper = useRef<HTMLDivElement>(null);
  useEffect(() => paper.current?.scrollTo(0, paper.current.scrollHeight), []);
  return (
    <section className={styles.openSheet} aria-label={words.title}>
      <h2>{words.title}</h2>
      <IconButton icon={X} label={words.putAway} onClick={() => preferences.changeSettings({ scoreSheet: false })} />
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it may scroll, and keys must reach it */}
      <div ref={paper} tabIndex={0}>
        <ScoreSheet match={match} players={players} />
      </div>
    </section>
  );
}
