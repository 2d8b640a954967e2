import { RotateCcw, Share2 } from 'lucide-react';
import { useState, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { HUMAN, sideEdge, type Round } from '../../../engine';
import type { AllMessages } from '../../../i18n';
import { dateOf, resultOf } from '../../../progress/days';
import { dealOfDay } from '../../../puzzles/daily';
import type { Moment } from '../../../scene/moment';
import { classes } from '../../kit/classes';
import { Button } from '../../kit/controls';
import { Dialog } from '../../kit/Dialog';
import { LinkBox } from '../../kit/LinkBox';
import { Avatar } from '../../players/Avatar';
import type { Players } from '../../players/players';
import { Portrait } from '../../players/Portrait';
import { Finale, Ranking } from '../../round/Finale';
import { SideRow } from '../../round/SideRow';
import { useAllMessages } from '../../services/all-messages';
import { useDays } from '../../services/app';
import { dailyPath } from '../../services/navigation';
import avatarStyles from '../../players/avatar.module.css';
import styles from './daily.module.css';

interface Row {
  readonly face: ReactNode;
  readonly name: string;
  readonly edge: number;
  readonly isOwn?: boolean;
}

/** Best first, with bars that go left for a loss and right for a win. */
function Comparison({ rows }: { rows: readonly Row[] }): ReactElement {
  const { daily } = useAllMessages();
  const widest = Math.max(1, ...rows.map(({ edge }) => Math.abs(edge)));
  return (
    <Ranking>
      {rows
        .toSorted((a, b) => b.edge - a.edge)
        .map(({ face, name, edge, isOwn }, place) => (
          <SideRow
            key={place}
            hasWon={isOwn}
            className={styles.row}
            head={
              <>
                {' '}
                {face}
                <bdi>{name}</bdi>
                <span
                  className={classes(styles.bar, edge < 0 && styles.lost)}
                  style={{ '--share': edge / widest } as CSSProperties}
                />
                <b>{daily.inShort(edge)}</b>
              </>
            }
          />
        ))}
    </Ranking>
  );
}

/** It names no tile, so it spoils nothing for whoever gets it. */
function lineToShare({ app, daily, opponents, f }: AllMessages, day: number, edge: number): string {
  const rivals = dealOfDay(day).rivals.map((rival) => `${opponents.animals[rival.level]} ${f.signed(rival.edge)}`);
  return daily.shared(app.name, dateOf(day), f.signed(edge), rivals.join(', '));
}

interface DailyResultProps {
  readonly day: number;
  readonly round: Round;
  readonly moment: Moment;
  readonly players: Players;
  readonly isPractice: boolean;
  readonly onAgain: () => void;
}

export function DailyResult({ day, round, moment, players, isPractice, onAgain }: DailyResultProps): ReactElement {
  const t = useAllMessages();
  const words = t.daily;
  const [isSharing, setSharing] = useState(false);
  const edge = sideEdge(round, HUMAN);
  const counted = useDays((days) => resultOf(days, day));
  // Another tab may have finished first.
  const isLater = isPractice || counted !== edge;
  const face = <Avatar rules={round.rules} seat={HUMAN} />;
  const rivals = dealOfDay(day).rivals.map((rival) => ({
    face: (
      <span className={classes(avatarStyles.avatar, styles.rival)} data-part="avatar">
        <Portrait level={rival.level} />
      </span>
    ),
    name: t.opponents.animals[rival.level],
    edge: rival.edge,
  }));
  const rows = [
    { face, name: isLater ? words.thisTry : players.seat(HUMAN).name, edge, isOwn: true },
    ...(isLater && counted !== undefined ? [{ face, name: words.firstTry, edge: counted }] : []),
    ...rivals,
  ];

  const actions = (
    <>
      {counted !== undefined && (
        <Button primary icon={Share2} onClick={() => setSharing(true)}>
          {words.share}
        </Button>
      )}
      <Button icon={RotateCcw} onPress={onAgain}>
        {words.again}
      </Button>
    </>
  );
  return (
    <>
      <Finale rules={round.rules} moment={moment} headline={t.app.start.todayResult(edge)} actions={actions}>
        <p className="soft">{words.sameTiles(players.seat(1).name)}</p>
        <Comparison rows={rows} />
      </Finale>
      {isSharing && counted !== undefined && (
        <Dialog title={words.share} onClose={() => setSharing(false)}>
          <LinkBox text={lineToShare(t, day, counted)} link={`#${dailyPath(dateOf(day))}`} />
        </Dialog>
      )}
    </>
  );
}
