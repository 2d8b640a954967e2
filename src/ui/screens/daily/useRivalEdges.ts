import { useEffect, useState } from 'react';
import { edgeOf, type DayDeal } from '../../../progress/days';
import { rivalEdges } from '../../../progress/rivals';
import { RIVALS } from '../../../puzzles/daily';
import { playedByRival } from '../../../state/day-play';
import { useApp, useDays } from '../../services/app';

/** What the rivals made of a deal. Where that is not known yet they play it now, once. */
export function useRivalEdges({ day, game }: DayDeal): readonly number[] | 'thinking' | 'failed' {
  const app = useApp();
  const known = rivalEdges(useDays(), { day, game });
  const [hasFailed, setFailed] = useState(false);
  const isKnown = known !== undefined;
  useEffect(() => {
    if (isKnown) return;
    async function play(): Promise<void> {
      const edges: number[] = [];
      for (const rival of RIVALS) {
        const round = await playedByRival(app, { day, game }, rival);
        if (!round) return setFailed(true);
        edges.push(edgeOf(round));
      }
      app.days.keepRivals({ day, game }, edges);
    }
    void play();
  }, [app, day, game, isKnown]);
  return known ?? (hasFailed ? 'failed' : 'thinking');
}
