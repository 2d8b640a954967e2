import { Fragment, type ReactElement } from 'react';
import { endCounts, openEnds, OPTION_KEYS, PRESET_NAMES, sum, type Chain, type PresetName } from '../../../engine';
import type { Explained } from '../../../i18n';
import { Sentence } from '../../kit/Sentence';
import { GAME_GROUPS } from '../../players/games';
import { useMessages } from '../../services/app';
import { Diagram } from './Diagram';
import styles from './rulebook.module.css';

/** The chapters on the other ways to play. */

type Entry = readonly [name: string, text: string];

const Entries = ({ entries }: { entries: readonly Entry[] }): ReactElement => (
  <dl className={styles.entries}>
    {entries.map(([name, text]) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd>
          <Sentence>{text}</Sentence>
        </dd>
      </div>
    ))}
  </dl>
);

const CLUB_GAMES = [...GAME_GROUPS.club, ...GAME_GROUPS.europe];

function Games({ names }: { names: readonly PresetName[] }): ReactElement {
  const { rulebook, options } = useMessages();
  return <Entries entries={names.map((name) => [options.presets[name].name, rulebook.presets.about[name]])} />;
}

export function Presets(): ReactElement {
  return (
    <>
      <p>{useMessages().rulebook.presets.text}</p>
      <Games names={PRESET_NAMES.filter((name) => !CLUB_GAMES.includes(name))} />
    </>
  );
}

export function ClubGames(): ReactElement {
  const { club } = useMessages().rulebook;
  return (
    <>
      <p>{club.text}</p>
      <Games names={CLUB_GAMES} />
      <h3>{club.wordsTitle}</h3>
      <Entries entries={club.words} />
    </>
  );
}

const FIVES_CHAIN: Chain = [
  { kind: 'lead', tile: '3-3' },
  { kind: 'join', tile: '3-1', pip: 3, target: '3-3' },
  { kind: 'join', tile: '4-1', pip: 1, target: '3-1' },
];

export function HouseRules(): ReactElement {
  const { rulebook, houseRules } = useMessages();
  const { house } = rulebook;
  const ends = endCounts(openEnds(FIVES_CHAIN, 'spinner'));
  const options = OPTION_KEYS.map((key) => houseRules[key]);
  const entryOf = ({ name, about }: Explained): Entry => [name, about];
  return (
    <>
      <p>{house.text}</p>
      {options
        .filter((option) => 'values' in option)
        .map((option) => (
          <Fragment key={option.name}>
            <h3>{option.name}</h3>
            <Entries entries={Object.values<Explained>(option.values).map(entryOf)} />
            {option === houseRules.scoring && (
              <Diagram tiles="3/3@0,0 3|1@2,1 1|4@6,1" ringsEnds caption={house.fivesPicture(ends, sum(ends))} />
            )}
          </Fragment>
        ))}
      <h3>{house.more}</h3>
      <Entries entries={options.filter((option) => 'about' in option).map(entryOf)} />
    </>
  );
}
