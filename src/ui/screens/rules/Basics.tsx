import type { ReactElement } from 'react';
import { at, DOUBLE_SIX, high, low, pipsOf, presetRules, rulesOf, weight, type Tile } from '../../../engine';
import { RULES, type Rule } from '../../../puzzles/placement';
import { Domino, HeldDomino } from '../../board/Domino';
import { COURSE_PATH } from '../../diagram/paths';
import { classes } from '../../kit/classes';
import { LinkButton } from '../../kit/controls';
import { DataTable } from '../../kit/DataTable';
import { Sentence } from '../../kit/Sentence';
import { useMessages } from '../../services/app';
import { Diagram, JudgedDiagram } from './Diagram';
import styles from './rulebook.module.css';

/** The chapters on Classic, in the order of play. */

export function TheSet(): ReactElement {
  const { set } = useMessages().rulebook;
  return (
    <>
      <p>{set.text}</p>
      <figure className={styles.figure}>
        <div className={styles.set}>
          {DOUBLE_SIX.numbers.map((pip) => (
            <div key={pip}>
              {DOUBLE_SIX.tiles
                .filter((tile) => high(tile) === pip)
                .map((tile) => (
                  <Domino key={tile} first={pip} second={low(tile)} upright={false} picture />
                ))}
            </div>
          ))}
        </div>
        <figcaption>
          <Sentence>{set.picture}</Sentence>
        </figcaption>
      </figure>
    </>
  );
}

export function Deal(): ReactElement {
  const { rulebook, houseRules } = useMessages();
  function rowOf(name: string | number, players: number, teams = false): (string | number)[] {
    const { handSize } = rulesOf({ players, teams });
    return [name, handSize, DOUBLE_SIX.tiles.length - players * handSize];
  }
  return (
    <>
      <p>{rulebook.deal.text}</p>
      <DataTable
        columns={[houseRules.players.name, houseRules.handSize.name, rulebook.deal.pile]}
        rows={[...[2, 3, 4, 5, 6].map((players) => rowOf(players, players)), rowOf(houseRules.teams.name, 4, true)]}
      />
    </>
  );
}

const Tiles = ({ tiles }: { tiles: readonly Tile[] }): ReactElement => (
  <div className={styles.tiles}>
    {tiles.map((tile) => (
      <HeldDomino key={tile} tile={tile} picture />
    ))}
  </div>
);

const STARTERS: readonly Tile[] = ['6-6', '1-1', '6-5', '6-3', '5-4'];

export function Start(): ReactElement {
  const { start } = useMessages().rulebook;
  return (
    <>
      <p>{start.text}</p>
      <p>{start.noDouble}</p>
      <figure className={styles.figure}>
        <Tiles tiles={STARTERS} />
        <figcaption>
          <Sentence>{start.picture(STARTERS)}</Sentence>
        </figcaption>
      </figure>
    </>
  );
}

export function Turn(): ReactElement {
  const { turn } = useMessages().rulebook;
  return (
    <>
      <p>{turn.play}</p>
      <Diagram tiles="6|3@0,0 3|4@4,0" ghosts="4|2@9,0" ringsEnds caption={turn.picture} />
      <p>{turn.draw}</p>
    </>
  );
}

export function Doubles(): ReactElement {
  const { doubles } = useMessages().rulebook;
  return (
    <>
      <p>{doubles.text}</p>
      <Diagram tiles="3|4@0,1 4/4@4,0" ghosts="1/4@4,-4 4|6@6,1 4/2@4,4" caption={doubles.picture} />
    </>
  );
}

const POCKET = '1|0@0,6 0|2@4,6 2/1@0,2 2|5@0,0 3/2@8,4';

const EXAMPLES: Readonly<Record<Rule, readonly string[]>> = {
  1: ['1|4@0,0 4|6@4,0', '1|4@0,0 6|4@4,0'],
  2: ['2|3@0,0 3/5@4,0', '2|3@0,0 3/5@4,-1'],
  3: ['3|5@0,0 5/5@4,-1', '3|5@0,0 5|5@4,0', '3|5@0,0 5/5@4,0', '3|5@0,0 5/5@2,2'],
  4: ['6|2@0,0 2/4@2,2 5|6@-4,0', '6|2@0,0 2/4@2,2 6/5@0,2'],
  5: [`${POCKET} 5|3@4,0`, `${POCKET} 5/3@4,0`],
};

export function Laying(): ReactElement {
  const { rulebook, f } = useMessages();
  const { laying, practise } = rulebook;
  return (
    <>
      <p>{laying.text}</p>
      {RULES.map((rule) => (
        <div key={rule} className={classes('stack', styles.whole)}>
          <h3>{`${f.number(rule)}. ${laying.rules[rule].name}`}</h3>
          <p>{laying.rules[rule].text}</p>
          <div className={styles.pairs}>
            {EXAMPLES[rule].map((tiles) => (
              <JudgedDiagram key={tiles} tiles={tiles} />
            ))}
          </div>
        </div>
      ))}
      <LinkButton to={COURSE_PATH}>{practise}</LinkButton>
    </>
  );
}

const HANDS_LEFT: readonly (readonly Tile[])[] = [[], ['6-4', '2-1'], ['5-0', '1-1', '3-0']];

export function Score(): ReactElement {
  const { rulebook, app, f } = useMessages();
  const { score } = rulebook;
  const rules = presetRules('classic', HANDS_LEFT.length);
  return (
    <>
      <p>{score.text}</p>
      <DataTable
        caption={score.example}
        columns={[score.player, score.left, score.points]}
        rows={HANDS_LEFT.map((hand, seat) => [
          at([app.you, ...app.bots], seat),
          <>
            {hand.length > 0 ? <Tiles tiles={hand} /> : <span>{score.none}</span>}
            <span className="spoken">{f.and(hand)}</span>
          </>,
          hand.length > 0 ? score.sum(hand.map(weight), pipsOf(hand)) : 0,
        ])}
      />
      <p>{score.match(rules.target)}</p>
    </>
  );
}
