import type { ReactElement } from 'react';
import { presetRules } from '../../../engine';
import type { Figures } from '../../../progress/statistics';
import { FEATS } from '../../../storage/feats';
import { Counters } from '../../kit/Counters';
import { useMessages } from '../../services/app';

/** What the players of one game count. A capicúa is counted where it pays. */
export function GameFeats({ game, rounds, feats }: Figures['feats'][number]): ReactElement {
  const { statistics, options, f } = useMessages();
  const paysCapicua = feats.capicuas > 0 || (game !== 'house' && presetRules(game).capicua > 0);
  return (
    <section className="card stack" data-game={game}>
      <h2>{game === 'house' ? options.houseRules : options.presets[game].name}</h2>
      <Counters
        counts={FEATS.filter((feat) => feat !== 'capicuas' || paysCapicua).map((feat) => [
          statistics.feats[feat],
          feat === 'roundsWon' ? `${f.number(feats[feat])}/${f.number(rounds)}` : f.number(feats[feat]),
        ])}
      />
    </section>
  );
}
