import type { ReactElement } from 'react';
import { at, HUMAN, type Round } from '../../engine';
import type { Theme } from '../../puzzles/best-move';
import { Hand } from '../table/Hand';
import { SeatBadge, Seats } from '../table/Seats';
import { Glance } from '../table/Status';
import { useHandOrder } from '../table/useHandOrder';
import type { Picking } from '../table/usePicking';
import { openNumbers } from '../table/words';
import { useCommands } from '../parts/keys';
import { useAllMessages } from '../parts/all-messages';
import type { Players } from '../parts/players';
import { Sentence } from '../parts/Sentence';
import { useSpeak } from '../parts/services';
import { Clues } from './Clues';
import { THEME_ICONS } from './course';
import { useSpoken } from './useSpoken';

interface QuestionProps {
  readonly theme: Theme;
  readonly round: Round;
  readonly players: Players;
  readonly picking: Picking;
}

/** All that stands round the table while the player thinks. */
export function Question({ theme, round, players, picking }: QuestionProps): ReactElement {
  const t = useAllMessages();
  const speak = useSpeak();
  const order = useHandOrder(at(round.hands, HUMAN));
  const goal = t.bestMove.goal(t.bestMove.themes[theme]);
  const Icon = THEME_ICONS[theme];
  useSpoken(`${goal}. ${t.game.table.openNumbers(openNumbers(round))}`);
  useCommands({ hand: () => speak(t.game.hand.read(order.tiles)), sort: order.sort });

  const guidance = picking.misfit
    ? t.game.prompt.misfit(picking.misfit, openNumbers(round))
    : picking.places.length > 1 && t.bestMove.choosePlace;
  return (
    <>
      <Seats round={round} players={players} />
      <Glance round={round} />
      <Clues round={round} players={players} />
      <SeatBadge round={round} players={players} seat={HUMAN} />
      <div className="prompt on-turn">
        {guidance ? (
          <p>
            <Sentence>{guidance}</Sentence>
          </p>
        ) : (
          <p className="best-goal">
            <Icon size={20} />
            <span>{goal}</span>
          </p>
        )}
      </div>
      <Hand round={round} order={order} picking={picking} />
    </>
  );
}
