import { awardsOf, range, seededRandom, weight, type Round, type Tile } from '../../engine';
import type { Point } from '../../layout';
import { originAt } from '../services/motion';
import { CUES, type Moment } from './outcome';
import { runShow, type Scene } from './show';

/** The end of a round and of a match, in motion. Each measures the screen first, and returns what to start. */

const POP = { ease: [0.3, 1.7, 0.5, 1] } as const;
const SIDE_COLOURS = 6;
const MOST_PIPS_A_TILE = 4;
const CONFETTI = { round: 16, big: 40, match: 56 };

const all = (within: ParentNode, selector: string): HTMLElement[] => [
  ...within.querySelectorAll<HTMLElement>(selector),
];

const laidTile = (screen: Element, tile: Tile): HTMLElement | null =>
  screen.querySelector(`.table-laid [data-tile="${tile}"]`);

const shift = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;

/** The tile rises while it flies, and comes down so hard that the table jumps. */
function slam(screen: Element): Scene {
  const [tile, table] = [screen.querySelector('.table-newest .domino'), screen.querySelector('.table')];
  return ({ move }) => {
    const transform = ['none', 'scale(2.1) rotate(-9deg)', 'scale(2.25) rotate(-12deg)', 'none'];
    move(tile, { transform }, 0, CUES.slam, { times: [0, 0.5, 0.8, 1], ease: ['easeOut', 'linear', 'easeIn'] });
    const jolts = ['none', 'translateY(7px)', 'translateY(-4px)', 'translateY(2px)', 'none'];
    move(table, { transform: jolts }, CUES.slam, CUES.landed - CUES.slam, { ease: 'linear' });
  };
}

function lock(screen: Element): Scene {
  const locks = all(screen, '.table-lock');
  return ({ move }) =>
    locks.forEach((each, index) =>
      move(each, { opacity: [0, 1], transform: ['scale(3.5)', 'none'] }, 0.3 + (0.3 * index) / locks.length, 0.22),
    );
}

/** The light changes, and the panel comes up with its emblem. */
function verdict(screen: Element): Scene {
  const panel = screen.querySelector('.summary-panel');
  return ({ move }) => {
    move(screen.querySelector('.moments-light'), { opacity: [0, 1] }, 0, 0.5);
    move(panel, { opacity: [0, 1], transform: ['translateY(24px)', 'none'] }, 0, 0.3);
    move(screen.querySelector('.moments-emblem'), { transform: ['scale(0) rotate(-40deg)', 'none'] }, 0.1, 0.45, POP);
  };
}

function turnOver(screen: Element): Scene {
  const hands = all(screen, '.summary-side-sum').map((side) => all(side, '.summary-counted'));
  return ({ move }) => {
    for (const hand of hands) {
      hand.forEach((counted, index) => {
        const cue = CUES.turnOver + (0.25 * index) / hand.length;
        const [back, ...face] = [
          counted.querySelector('.summary-turned'),
          ...all(counted, ':scope > :not(.summary-turned)'),
        ];
        move(back, { opacity: [1, 1, 0], transform: ['none', 'scaleY(0)', 'scaleY(0)'] }, cue, 0.24, {
          ease: 'linear',
        });
        for (const part of face) move(part, { transform: ['scaleY(0)', 'none'] }, cue + 0.12, 0.12, { ease: 'linear' });
      });
    }
  };
}

/** Pips fly from the tiles that they came from to the score that they go to. */
function count(screen: Element, round: Round): Scene {
  const rows = all(screen, '.summary-side-sum');
  const flights = awardsOf(round).flatMap(({ side, tiles = [] }) =>
    tiles.flatMap((tile) => {
      const from = originAt(screen.querySelector(`.summary-counted [data-tile="${tile}"]`));
      const to = originAt(rows[side]?.querySelector('.summary-total'));
      return from && to ? range(Math.min(weight(tile), MOST_PIPS_A_TILE)).map(() => ({ from, to })) : [];
    }),
  );
  return ({ move, prop }) => {
    flights.forEach(({ from, to }, index) => {
      const path = { x: to.x - from.x, y: to.y - from.y };
      const transform = [
        'none',
        `${shift({ x: path.x / 2, y: path.y / 2 - 22 })} scale(1.3)`,
        shift(path),
        shift(path),
      ];
      const cue = CUES.count + (0.3 * index) / flights.length;
      move(prop('moments-flying-pip', from), { opacity: [0, 1, 1, 0], transform }, cue, 0.35, {
        ease: 'linear',
        times: [0, 0.45, 0.95, 1],
      });
    });
  };
}

/** A score shows its earlier total until the pips have come. */
function addUp(screen: Element, round: Round): Scene {
  const gains = all(screen, '.summary-side-sum').filter((_, side) => (round.points[side] ?? 0) > 0);
  return ({ move }) => {
    for (const row of gains) {
      const [before, after] = all(row, '.summary-total > *');
      move(row.querySelector('.summary-added'), { opacity: [0, 1], transform: ['scale(2)', 'none'] }, CUES.count, 0.3);
      move(before, { opacity: [1, 0] }, CUES.total, 0.1);
      move(after, { opacity: [0, 1], transform: ['scale(1.9)', 'none'] }, CUES.total, 0.3, POP);
    }
  };
}

/** Every tile is stood on its edge, and they fall one upon another, from the lead outwards. */
function topple(screen: Element, { chain }: Round): Scene {
  const depths = new Map<Tile, number>();
  const tiles = chain.map((move) => {
    const element = laidTile(screen, move.tile);
    const [here, pusher] = [originAt(element), move.kind === 'join' ? originAt(laidTile(screen, move.target)) : null];
    const depth = move.kind === 'join' ? (depths.get(move.target) ?? 0) + 1 : 0;
    depths.set(move.tile, depth);
    const [x, y] = here && pusher ? [here.x - pusher.x, here.y - pusher.y] : [1, 0];
    const [across, down] = Math.abs(x) > Math.abs(y) ? [Math.sign(x), 0] : [0, Math.sign(y)];
    // It turns about the edge that faces the tile which pushes it.
    const tilt = (degrees: number): string =>
      `translate(${-50 * across}%, ${-50 * down}%) perspective(260px) rotate3d(${down}, ${-across}, 0, ${degrees}deg) translate(${50 * across}%, ${50 * down}%)`;
    return { element, depth, tilt };
  });
  const step = (CUES.toppled - CUES.topple) / (Math.max(...depths.values()) + 2);
  return ({ move }) => {
    for (const { element, depth, tilt } of tiles) {
      const pushed = CUES.topple + depth * step;
      const seconds = pushed + 0.22;
      move(element, { transform: [0, 72, 72, 0].map(tilt) }, 0, seconds, {
        times: [0, 0.25 / seconds, pushed / seconds, 1],
        ease: ['easeOut', 'linear', 'easeIn'],
      });
    }
  };
}

/** Thrown up from the middle of the table. */
function confetti(screen: Element, pieces: number, cue: number): Scene {
  const table = screen.querySelector('.table');
  const [middle, reach] = [originAt(table), (table?.clientWidth ?? 0) * 0.55];
  const random = seededRandom('confetti', pieces);
  const between = (least: number, most: number): number => least + (random.below(1000) / 1000) * (most - least);
  return ({ move, prop }) => {
    if (!middle) return;
    for (const index of range(pieces)) {
      const piece = prop('moments-confetti', middle);
      piece.style.background = `var(--side-${index % SIDE_COLOURS})`;
      const [x, rise, turn] = [between(-reach, reach), between(0.1, 0.8) * Math.min(reach, 260), between(-500, 500)];
      const transform = [
        'translate(0px, 0px) rotate(0deg) scale(0)',
        `${shift({ x: x * 0.75, y: -rise })} rotate(${turn / 2}deg) scale(1)`,
        `${shift({ x, y: 110 - rise })} rotate(${turn}deg) scale(0.8)`,
      ];
      move(piece, { opacity: [1, 1, 0], transform }, cue + between(0, 0.12), between(0.9, 1.2), {
        times: [0, 0.35, 1],
        ease: ['easeOut', 'easeIn'],
      });
    }
  };
}

/** Scenes that must begin in one frame. */
const together =
  (...scenes: readonly Scene[]): Scene =>
  (show) =>
    scenes.forEach((scene) => scene(show));

function scenesOf(screen: Element, { of, outcome, isBlocked, isBig }: Moment, round: Round): Scene[] {
  if (of === 'last-move') return [isBlocked ? lock(screen) : slam(screen)];
  const isWon = outcome === 'won';
  if (of === 'match') {
    return [verdict(screen), ...(isWon ? [topple(screen, round), confetti(screen, CONFETTI.match, CUES.toppled)] : [])];
  }
  return [
    // The panel is still too faint in its first frames to show that its tiles are face up.
    together(verdict(screen), addUp(screen, round)),
    turnOver(screen),
    ...(isWon ? [confetti(screen, isBig ? CONFETTI.big : CONFETTI.round, 0)] : []),
    count(screen, round),
  ];
}

/** `signal` ends it early. */
export function playMoment(screen: HTMLElement, moment: Moment, round: Round, signal: AbortSignal): () => void {
  const scenes = scenesOf(screen, moment, round);
  return () => runShow(screen.querySelector('.moments-props'), scenes, signal);
}
