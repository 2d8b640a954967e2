import { Play } from 'lucide-react';
import type { CSSProperties, ReactElement } from 'react';
import { at } from '../../../engine';
import type { Step } from '../../../progress/next-step';
import { chapterOf } from '../../../puzzles/trails/chapters';
import { COURSE } from '../../../puzzles/trails/course';
import { positionOf } from '../../../puzzles/trails/position';
import type { Trail } from '../../../puzzles/trails/types';
import { Domino } from '../../board/Domino';
import { lyingOn, LyingTile, TrailTable } from '../../diagram/TrailTable';
import { classes } from '../../kit/classes';
import { useMessages } from '../../services/app';
import styles from './path.module.css';

function TrailPicture({ trail }: { trail: Trail }): ReactElement {
  const { rect } = at(positionOf(trail, []).laid, 0);
  return (
    <div className={styles.trailPicture} style={{ '--rows': trail.size[1] } as CSSProperties}>
      <TrailTable setup={trail}>
        <span style={lyingOn(rect)}>
          <LyingTile rect={rect} picture />
        </span>
      </TrailTable>
    </div>
  );
}

/** What is next for this player, large, and one press away. */
export function UpNext({ step }: { step: Step }): ReactElement {
  const { app, trails, lessons } = useMessages();
  const [name, about] =
    step.kind === 'trail'
      ? [app.puzzles.trail(step.number), trails.chapters[chapterOf(step.number)].name]
      : step.kind === 'lesson'
        ? [app.ideas[step.lesson], lessons.path.lessons]
        : step.kind === 'endless'
          ? [app.puzzles.endless, trails.level(5)]
          : [app.puzzles.placement.name, app.puzzles.placement.about];
  return (
    <a className={classes('card', styles.upNext)} href={`#${step.path}`}>
      {step.kind === 'trail' ? (
        <TrailPicture trail={at(COURSE, step.number - 1)} />
      ) : (
        <div className={styles.tilesPicture}>
          <Domino first={3} second={5} upright={false} picture />
          <Domino first={5} second={5} upright picture />
        </div>
      )}
      <span className={classes('button primary way', styles.next)}>
        <Play />
        <b>{name}</b> <span>{about}</span>
      </span>
    </a>
  );
}
