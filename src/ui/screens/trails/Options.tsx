import { useEffect, useReducer, type ReactElement } from 'react';
import { trailPath } from '../../../progress/trails';
import { createTrailKeeper } from '../../../state/trails';
import { Switch } from '../../kit/controls';
import { Dialog } from '../../kit/Dialog';
import { LinkBox } from '../../kit/LinkBox';
import { itemsOf } from '../../kit/Sentence';
import { useApp, useMessages, useTrails } from '../../services/app';
import styles from './trail.module.css';

export function Clock({ seconds }: { seconds: () => number }): ReactElement {
  const { spoken } = useMessages().trails;
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, 250);
    return () => clearInterval(timer);
  }, []);
  const time = seconds();
  return (
    <span className={styles.clock} role="timer" aria-label={spoken.time}>
      {`${Math.floor(time / 60)}:${String(time % 60).padStart(2, '0')}`}
    </span>
  );
}

/** The rules in short, the clock's switch and the trail's link. */
export function Options({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const { actions, help, keys } = useMessages().trails;
  const { showClock } = useApp().part(createTrailKeeper);
  const showsClock = useTrails((trails) => trails.showsClock);
  return (
    <Dialog title={actions.options} onClose={onClose}>
      <ul className="bullets">{itemsOf(help)}</ul>
      <p className="soft">{keys}</p>
      <Switch label={actions.clock} checked={showsClock} onChange={showClock} />
      <h3>{actions.link}</h3>
      <LinkBox link={`#${trailPath(id)}`} />
    </Dialog>
  );
}
