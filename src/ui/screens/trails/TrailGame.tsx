import { ArrowLeft, CircleCheck, CircleHelp, Star } from 'lucide-react';
import { useCallback, useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { high, low, type Tile } from '../../../engine';
import { standingOf } from '../../../progress/trails';
import type { Position } from '../../../puzzles/trails/position';
import type { Trail } from '../../../puzzles/trails/types';
import { Domino } from '../../board/Domino';
import { TrailTable } from '../../diagram/TrailTable';
import { classes } from '../../kit/classes';
import { IconButton } from '../../kit/controls';
import { useHeading } from '../../kit/Page';
import { itemsOf } from '../../kit/Sentence';
import { useApp, useMessages, useTrails } from '../../services/app';
import { originAt, type Origin } from '../../services/motion';
import { goBack } from '../../services/navigation';
import { useShape, useSize } from '../../services/viewport';
import { Actions, type Onward } from './Actions';
import { Line } from './Line';
import { Clock, Options } from './Options';
import { Places } from './Places';
import { Prompt } from './Prompt';
import { Rack } from './Rack';
import { Signs } from './Signs';
import { turned } from './turn';
import { squareAt, unitsAt, useCarry } from './useCarry';
import { useEffort } from './useEffort';
import { usePlay } from './usePlay';
import { useTrailKeys } from './useTrailKeys';
import { markInWords, squareInWords } from './words';
import styles from './trail.module.css';

/** What the table's wooden rim takes of each direction, in squares. */
const RIMS = 0.4;
const LARGEST_SQUARE = 112;

/** What sets one trail's screen apart from another's. */
export interface Billing {
  readonly id: string;
  readonly title: string;
  readonly subtitle: string;
  /** Where Back leads when the trail was opened by a link. */
  readonly parent: string;
  /** Said before the first move, and after the last. */
  readonly opening: string;
  readonly milestone: string | null;
  readonly onward: Onward;
}

function TableInWords({ trail, position }: { trail: Trail; position: Position }): ReactElement {
  const { trails: words, f } = useMessages();
  const { spoken } = words;
  const lines = [
    spoken.size(trail.size[1], trail.size[0]),
    ...(trail.cups.length > 0 ? [spoken.cups(f.and(trail.cups.map((cup) => squareInWords(words, cup))))] : []),
    ...position.marks.map((mark) => `${markInWords(words, mark)}, ${spoken.states[mark.state]}.`),
  ];
  return <ul className="spoken">{itemsOf(lines)}</ul>;
}

function Header({ billing, seconds }: { billing: Billing; seconds: () => number }): ReactElement {
  const t = useMessages();
  const { id, title, subtitle, parent } = billing;
  const heading = useHeading(title);
  const [hasOptions, showOptions] = useState(false);
  const standing = useTrails((trails) => standingOf(trails, id));
  const showsClock = useTrails((trails) => trails.showsClock);
  const Medal = standing === 'unaided' ? Star : CircleCheck;
  return (
    <header className={styles.head}>
      <IconButton icon={ArrowLeft} label={t.app.back} data-action="back" onClick={() => goBack(parent)} />
      <h1 {...heading}>
        <span>{title}</span>{' '}
        {standing !== 'open' && (
          <Medal
            className={classes(standing === 'unaided' && styles.star)}
            role="img"
            aria-label={t.trails.list.standing[standing]}
          />
        )}{' '}
        <small>{subtitle}</small>
      </h1>
      {showsClock && <Clock seconds={seconds} />}
      <IconButton icon={CircleHelp} label={t.trails.actions.options} onClick={() => showOptions(true)} />
      {hasOptions && <Options id={id} onClose={() => showOptions(false)} />}
    </header>
  );
}

export function TrailGame({ trail: own, billing }: { trail: Trail; billing: Billing }): ReactElement {
  const words = useMessages().trails;
  const { sound, taps } = useApp();
  const screen = useRef<HTMLElement>(null);
  const [stage, felt, rack] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const isTurned = useShape() === 'wide' && own.size[0] < own.size[1];
  const view = useMemo(() => turned(own, isTurned), [own, isTurned]);
  const { trail } = view;
  const effort = useEffort(billing.id);
  const play = usePlay(own, view, effort);
  const carried = useCarry(rack, felt, trail, play);
  const focusPlaces = useTrailKeys(screen, play);
  useEffect(() => sound.prepare(), [sound]);

  const room = useSize(stage);
  const [columns, rows] = trail.size;
  const square = room && Math.min(room.width / (columns + RIMS), room.height / (rows + RIMS), LARGEST_SQUARE);

  /** Where each tile was last seen off the table, for its flight. */
  const origins = useRef(new Map<Tile, Origin | null>());
  const originOf = useCallback((tile: Tile) => origins.current.get(tile) ?? null, []);
  const hand = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const tile = carried?.tile ?? play.picked;
    const holder = hand.current ?? rack.current?.querySelector(`[data-tile="${tile}"]`);
    if (tile) origins.current.set(tile, originAt(holder));
  });

  function pick(tile: Tile): void {
    flushSync(() => play.pick(tile));
    if (play.fitting.includes(tile)) focusPlaces();
  }

  return (
    <main ref={screen} className={styles.game}>
      <Header billing={billing} seconds={effort.seconds} />
      <section
        ref={stage}
        className={styles.stage}
        style={{ '--square': `${Math.floor(square ?? 0)}px` }}
        aria-label={words.spoken.table}
        data-area="table"
      >
        <TableInWords trail={trail} position={play.position} />
        {/* Any square may be tried by finger. The keys go to the places, which are buttons. */}
        <div
          role="presentation"
          className={classes(play.position.isSolved && styles.lit)}
          onClick={(event) => {
            const units = unitsAt(felt.current, trail.size, { x: event.clientX, y: event.clientY });
            if (!units || (event.target as Element).closest('button')) return;
            taps.note(event);
            play.put(squareAt(units));
          }}
        >
          <TrailTable ref={felt} setup={trail}>
            <Line play={play} originOf={originOf} />
            <Places {...view} play={play} aimed={carried?.over} />
            <Signs play={play} />
          </TrailTable>
        </div>
        {carried && (
          <span
            ref={hand}
            className={styles.carried}
            style={{ translate: `${carried.point.x}px ${carried.point.y}px` }}
          >
            <Domino first={high(carried.tile)} second={low(carried.tile)} upright picture />
          </span>
        )}
      </section>
      <Prompt
        play={play}
        toOwn={view.toOwn}
        hinted={effort.hinted}
        opening={billing.opening}
        milestone={billing.milestone}
      />
      <div className={styles.tiles}>
        <Rack ref={rack} tiles={trail.tiles} play={play} carried={carried?.tile} onPick={pick} />
      </div>
      <Actions play={play} onward={billing.onward} onAgain={effort.beginAgain} />
    </main>
  );
}
