import { Check } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import { PRESET_NAMES, rulesOf, type PresetName, type Rules } from '../../../engine';
import type { Messages } from '../../../i18n';
import { beatenIn } from '../../../progress/ladder';
import { classes } from '../../kit/classes';
import { GAME_GROUPS, gameOf, type GameGroup } from '../../players/games';
import { gameName } from '../../players/players';
import { describeGoal } from '../../round/words';
import { useLanguageCode, useMessages, useProgress, useSettings } from '../../services/app';
import { localGames } from './draft';
import { GamePicture } from './GamePicture';
import styles from './setup.module.css';

export type Game = PresetName | 'mine';

/** "House rules · 4 players · First to 150". */
export function describeRules(t: Messages, rules: Rules): string {
  const seats = rules.teams ? t.houseRules.teams.name : t.options.playerCount(rules.players);
  return t.f.facts(gameName(t, rules), seats, describeGoal(t, rules));
}

interface GameChooserProps {
  readonly chosen: Game | null;
  readonly onChoose: (game: Game) => void;
}

/** Every game with its picture and a line. The player's own come first, and then those of their region and language. */
export function GameChooser({ chosen, onChoose }: GameChooserProps): ReactElement {
  const t = useMessages();
  const words = t.options;
  const id = useId();
  const { myTable, setup } = useSettings();
  const beaten = useProgress((progress) => progress.beaten);
  const own = [
    setup && gameOf(rulesOf(setup.options)),
    ...PRESET_NAMES.filter((game) => beatenIn(beaten, game).size > 0),
  ];
  const local = localGames(navigator.languages, useLanguageCode());

  const first = [...new Set([myTable && ('mine' as const), ...own, ...local])].filter((game) => game !== null);
  const groups: [keyof typeof words.groups, readonly Game[]][] = [
    ['first', first],
    ...Object.entries(GAME_GROUPS).map(([group, games]): [GameGroup, Game[]] => [
      group as GameGroup,
      games.filter((game) => !first.includes(game)),
    ]),
  ];

  function option(game: Game): ReactElement {
    const { name, about } =
      game === 'mine'
        ? { name: words.myTable.name, about: myTable && describeRules(t, rulesOf(myTable)) }
        : words.presets[game];
    return (
      <label key={game} className={styles.gameOption}>
        <input
          type="radio"
          name={id}
          value={game}
          aria-label={name}
          aria-describedby={`${id}-${game}`}
          checked={game === chosen}
          onChange={() => onChoose(game)}
        />
        <GamePicture game={game} />
        <b>{name}</b>
        <span id={`${id}-${game}`} className="soft">
          {about}
        </span>
        <Check className={styles.gameCheck} size={18} strokeWidth={3} />
      </label>
    );
  }

  return (
    <fieldset className={classes('field', styles.games)}>
      <legend>
        <h2>{words.game}</h2>
      </legend>
      {groups
        .filter(([, games]) => games.length > 0)
        .map(([group, games]) => (
          <div key={group} className={styles.gameGroup}>
            <h3>{words.groups[group]}</h3>
            {games.map(option)}
          </div>
        ))}
    </fieldset>
  );
}
