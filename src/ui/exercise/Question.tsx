import { useEffect, type ReactElement } from 'react';
import { HUMAN, totalsOf, type Round } from '../../engine';
import { Hand } from '../board/Hand';
import { useHandOrder } from '../board/useHandOrder';
import type { Picking } from '../board/usePicking';
import type { Players } from '../players/players';
import { SeatBadge, Seats } from '../round/Seats';
import { Glance, Prompt } from '../round/Status';
import { openNumbers } from '../round/words';
import { useMessages, useSettings, useSpeak } from '../services/app';
import { useCommands } from '../services/keys';
import { Clues } from './Clues';
import type { Task } from './task';

interface QuestionProps {
  readonly task: Task;
  readonly round: Round;
  /** False while the other seats reply. */
  readonly isAsking: boolean;
  readonly players: Players;
  readonly picking: Picking;
}

/** All that stands round the table while the player thinks. */
export function Question({ task, round, isAsking, players, picking }: QuestionProps): ReactElement {
  const t = useMessages();
  const speak = useSpeak();
  const highlight = useSettings((settings) => settings.highlight);
  const order = useHandOrder(round);
  const isUnderWay = round.history.length > task.position.history.length;
  const question = `${isUnderWay ? t.exercise.goOn : task.goal} ${t.game.table.openNumbers(openNumbers(round))}`;
  useEffect(() => void (isAsking && speak(question)), [speak, isAsking, question, round]);
  useCommands({ hand: () => speak(t.game.hand.read(order.tiles)), sort: order.sort });

  function promptText(): string {
    if (!isAsking) return t.exercise.right;
    if (picking.misfit) return t.game.prompt.misfit(picking.misfit, openNumbers(round));
    if (picking.places.length > 1) return t.game.prompt.choosePlace;
    return isUnderWay ? `${t.exercise.goOn} ${task.goal}` : task.goal;
  }

  return (
    <>
      <Seats scores={totalsOf(round)} round={round} players={players} />
      <Glance round={round}>{task.showsClues && <Clues round={round} players={players} />}</Glance>
      <SeatBadge scores={totalsOf(round)} round={round} players={players} seat={HUMAN} />
      <Prompt text={promptText()} isOnTurn={isAsking} />
      <Hand round={round} order={order} picking={picking} highlight={highlight} />
    </>
  );
}
