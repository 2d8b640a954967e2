import type { Round } from '../src/engine';
import type { Size } from '../src/layout';

export type Screen = '360x640' | '640x360';

/** The pixels that the page gives the table in this position. */
export function tableBox(screen: Screen, round: Round): Size {
  if (screen === '640x360') return { width: 490, height: 240 };
  const hand = round.hands[0]?.length ?? 0;
  if (hand <= 8) return { width: 352, height: 410 };
  return { width: 352, height: hand <= 16 ? 360 : 320 };
}
