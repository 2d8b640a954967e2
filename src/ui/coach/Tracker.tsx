import { X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { track, type Tracked } from '../../coach/tracker';
import { at, HUMAN, seatView, type Pip, type Round } from '../../engine';
import { PipFace } from '../board/Domino';
import { classes } from '../kit/classes';
import { IconButton } from '../kit/controls';
import { Digits } from '../kit/Digits';
import { Avatar } from '../players/Avatar';
import type { Players } from '../players/players';
import { useApp, useMessages } from '../services/app';
import { TileRow } from './TileRow';
import { sentences } from './words';
import styles from './tracker.module.css';

/** Number by number, beside the table. One number is told in words: the one pressed, or else the newest open one. */
export default function Tracker({ round, players }: { round: Round; players: Players }): ReactElement {
  const t = useMessages();
  const { preferences } = useApp();
  const words = t.coach.tracker;
  const numbers = track(seatView(round, HUMAN));
  const [pressed, press] = useState<Pip | null>(null);
  const told = at(numbers, pressed ?? round.ends.at(-1)?.pip ?? -1);
  const describe = ({ pip, out, all, held, lacking, showing }: Tracked): string =>
    sentences(
      words.out(pip, out, all),
      held > 0 && words.held(held),
      showing.length > 0 && t.partner.shown(showing.map((seat) => players.seat(seat).name)),
      lacking.length > 0 && words.lacking(lacking.map((seat) => players.seat(seat).name)),
    );

  return (
    <section className={classes(styles.tracker, styles[`of${numbers.length}`])} aria-label={words.title}>
      <p>{describe(told)}</p>
      <IconButton icon={X} label={words.hide} onClick={() => preferences.changeSettings({ tracker: false })} />
      <div className={styles.numbers}>
        {numbers.map((number) => (
          <button
            key={number.pip}
            type="button"
            aria-pressed={number === told}
            onClick={() => press(number.pip === pressed ? null : number.pip)}
          >
            <PipFace pip={number.pip} />
            <span className="spoken">{describe(number)}</span>
            <b aria-hidden>
              <span>
                <Digits of={number.out} />
              </span>
              <span className={styles.all}>{`/${t.f.number(number.all)}`}</span>
            </b>
            {!round.rules.openHands && <TileRow tiles={number.unseen} label={t.f.and(number.unseen)} />}
            <span className={styles.lacking}>
              {number.lacking.map((seat) => (
                <Avatar key={seat} rules={round.rules} seat={seat} />
              ))}
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}
