import { ChartLine, CirclePlay, RotateCcw, Share2 } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { at, HUMAN, type Round } from '../../../engine';
import type { Messages } from '../../../i18n';
import { dateOf, edgeOf, placeAmong, resultOf, type DayDeal } from '../../../progress/days';
import { RIVALS } from '../../../puzzles/daily';
import type { Moment } from '../../../scene/moment';
import { Balance } from '../../kit/Balance';
import { classes } from '../../kit/classes';
import { Button, LinkButton } from '../../kit/controls';
import { Dialog } from '../../kit/Dialog';
import { LinkBox } from '../../kit/LinkBox';
import { Avatar } from '../../players/Avatar';
import { firstName, type Players } from '../../players/players';
import { Portrait } from '../../players/Portrait';
import { Finale } from '../../round/Finale';
import { SideRow, Sides } from '../../round/SideRow';
import { useDays, useMessages } from '../../services/app';
import { dailyPath, dayReviewPath } from '../../services/navigation';
import { useRivalEdges } from './useRivalEdges';
import avatarStyles from '../../players/avatar.module.css';
import momentStyles from '../../round/moments.module.css';
import styles from './daily.module.css';

interface Row {
  readonly face: ReactNode;
  readonly name: string;
  readonly edge: number;
  readonly isOwn?: boolean;
  /** Where its play can be seen. */
  readonly replay?: string;
}

/** Best first, with bars that go left for a loss and right for a win. */
function Comparison({ rows }: { rows: readonly Row[] }): ReactElement {
  const { daily } = useMessages();
  const widest = Math.max(1, ...rows.map(({ edge }) => Math.abs(edge)));
  return (
    <Sides>
      {rows
        .toSorted((a, b) => b.edge - a.edge)
        .map(({ face, name, edge, isOwn, replay }, place) => (
          <SideRow
            key={place}
            hasWon={isOwn}
            className={styles.row}
            head={
              <>
                {' '}
                {face}
                <bdi>{name}</bdi>
                <Balance share={edge / widest} />
                <b>{daily.inShort(edge)}</b>
                <span className={styles.replay}>
                  {replay && (
                    <a href={`#${replay}`} aria-label={daily.replayOf(name)}>
                      <CirclePlay size={20} />
                    </a>
                  )}
                </span>
              </>
            }
          />
        ))}
    </Sides>
  );
}

/** It names no tile, so it spoils nothing for whoever gets it. */
function lineToShare(t: Messages, { day, game }: DayDeal, edge: number, edges: readonly number[]): string {
  const rivals = RIVALS.map((level, index) => `${firstName(t, level)} ${t.f.signed(at(edges, index))}`);
  const title = t.f.facts(t.app.name, game !== 'classic' && t.options.presets[game].name);
  return t.daily.shared(title, dateOf(day), t.f.signed(edge), rivals.join(', '));
}

interface DailyResultProps {
  readonly deal: DayDeal;
  readonly round: Round;
  readonly moment: Moment;
  readonly players: Players;
  readonly isPractice: boolean;
  readonly onAgain: () => void;
}

export function DailyResult({ deal, round, moment, players, isPractice, onAgain }: DailyResultProps): ReactElement {
  const t = useMessages();
  const words = t.daily;
  const [isSharing, setSharing] = useState(false);
  const [days, answer] = [useDays(), useRivalEdges(deal)];
  const [date, edge, counted] = [dateOf(deal.day), edgeOf(round), resultOf(days, deal)];
  const edges = typeof answer === 'string' ? null : answer;
  // Another tab may have finished first.
  const isLater = isPractice || counted !== edge;
  const face = <Avatar rules={round.rules} seat={HUMAN} />;
  const rivals = (edges ?? []).slice(0, RIVALS.length).map((theirs, index) => ({
    face: (
      <span className={classes(avatarStyles.avatar, styles.rival)} data-part="avatar">
        <Portrait level={at(RIVALS, index)} />
      </span>
    ),
    name: firstName(t, at(RIVALS, index)),
    edge: theirs,
    replay: dayReviewPath(date, deal.game, at(RIVALS, index)),
  }));
  const rows = [
    { face, name: isLater ? words.thisTry : players.seat(HUMAN).name, edge, isOwn: true },
    ...(isLater && counted !== undefined ? [{ face, name: words.firstTry, edge: counted }] : []),
    ...rivals,
  ];
  const place = edges && placeAmong(edge, edges);
  const headline =
    edges && place ? words.place(place, edges.length + 1, edges.includes(edge)) : t.app.start.todayResult(edge);
  // The trophy is for a round that was won, and that no rival played better.
  const emblem =
    place === 1 && moment.outcome === 'won' ? undefined : (
      <b className={momentStyles.place} data-part="place" aria-hidden>
        {place && t.f.number(place)}
      </b>
    );

  const actions = (
    <>
      {counted !== undefined && (
        <LinkButton primary to={dayReviewPath(date, deal.game)} icon={ChartLine}>
          {isLater ? words.reviewFirst : t.game.review}
        </LinkButton>
      )}
      {counted !== undefined && edges && (
        <Button icon={Share2} onClick={() => setSharing(true)}>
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
      <Finale rules={round.rules} {...{ moment, headline, emblem, actions }}>
        <p className="soft">
          {edges ? words.sameTiles(players.seat(1).name) : answer === 'failed' ? words.noRivals : t.game.thinking}
        </p>
        <Comparison rows={rows} />
      </Finale>
      {isSharing && counted !== undefined && edges && (
        <Dialog title={words.share} onClose={() => setSharing(false)}>
          <LinkBox text={lineToShare(t, deal, counted, edges)} link={`#${dailyPath(date, deal.game)}`} />
        </Dialog>
      )}
    </>
  );
}
