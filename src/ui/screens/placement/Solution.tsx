import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { isUpright, type Rect } from '../../../layout/geometry';
import { judge, type Table, type TileRect } from '../../../puzzles/placement';
import { Annotations } from '../../diagram/Annotations';
import { Laid, TileDiagram } from '../../diagram/TileDiagram';
import { useApp } from '../../services/app';
import { originAt } from '../../services/motion';
import styles from './puzzle.module.css';

const PAUSE_SECONDS = 0.35;

/** The degrees by which the tile in the question, which lies flat with its higher half left, is turned from here. */
function turnBack(place: TileRect): number {
  const highFirst = place.first >= place.second;
  if (isUpright(place)) return highFirst ? -90 : 90;
  return highFirst ? 0 : 180;
}

interface SolutionProps {
  readonly table: Table;
  readonly place: TileRect;
  readonly bounds: Rect;
  readonly picture?: boolean;
}

/** The tile flies from the question to a right place. */
export function Solution({ table, place, bounds, picture }: SolutionProps): ReactElement {
  const { motion } = useApp();
  const tile = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const subject = tile.current?.closest('main')?.querySelector(`.${styles.subject} [data-part="tile"]`);
    if (tile.current) motion.flyFrom(tile.current, () => originAt(subject), turnBack(place), PAUSE_SECONDS);
  }, [motion, place]);

  const marks = <Annotations table={table} tile={place} verdict={judge(table, place)} />;
  return (
    <TileDiagram className={styles.answer} bounds={bounds} table={table} marks={marks} picture={picture}>
      <Laid ref={tile} position={place} picture={picture} />
    </TileDiagram>
  );
}
