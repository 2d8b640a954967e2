import type { ReactElement } from 'react';
import { useMode } from './mode';
import type { ScoreProps } from './notation';

/** A score as the open game writes it. */
export function Score(props: ScoreProps): ReactElement {
  const { notation } = useMode();
  return <notation.Score {...props} />;
}
