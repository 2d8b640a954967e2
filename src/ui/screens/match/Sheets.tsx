import { BookOpen, House, Keyboard, Pin, ScrollText, Settings, Share2, SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Round } from '../../../engine';
import { CoachSheet } from '../../coach/CoachSheet';
import { Button, LinkButton } from '../../kit/controls';
import { Dialog } from '../../kit/Dialog';
import { Digits } from '../../kit/Digits';
import { Sentence } from '../../kit/Sentence';
import { Avatar } from '../../players/Avatar';
import { describeTable, type Players } from '../../players/players';
import { RulesRecall } from '../../round/RulesRecall';
import { describeMove } from '../../round/words';
import { KeepTable } from '../../saved/KeepTable';
import { SettingsForm } from '../../saved/SettingsForm';
import { ShareMatch } from '../../saved/ShareMatch';
import { useApp, useMessages, useScene, useSettings } from '../../services/app';
import { COMMAND_KEYS, COMMANDS } from '../../services/keys';
import { useIsRoomy } from '../../services/viewport';
import { ScoreSheet } from './ScoreSheet';
import styles from './sheets.module.css';

export type Sheet = 'menu' | 'rules' | 'scores' | 'log' | 'settings' | 'share' | 'keys' | 'coach';

const MENU = [
  ['log', ScrollText],
  ['settings', Settings],
  ['share', Share2],
  ['keys', Keyboard],
] as const;

/** Latest first, since that is what one comes to look up. */
function Log({ round, players }: { round: Round | undefined; players: Players }): ReactElement {
  const t = useMessages();
  if (!round?.history.length) return <p>{t.game.log.empty}</p>;
  const lines = round.history.map(({ seat }, index) => (
    <li key={index}>
      <span className="soft">
        <Digits of={index + 1} />
      </span>
      <Avatar rules={round.rules} seat={seat} />
      <Sentence>{describeMove(t, players, round, index)}</Sentence>
    </li>
  ));
  return (
    <ol className={styles.log} reversed>
      {lines.reverse()}
    </ol>
  );
}

function Keys(): ReactElement {
  const { keys } = useMessages().game;
  const rows = [
    ...(['arrows', 'enter', 'escape', 'shiftArrows'] as const).map((name) => [keys.names[name], keys[name]]),
    ...COMMANDS.map((command) => [COMMAND_KEYS[command], keys.commands[command]]),
  ];
  return (
    <dl className={styles.keys}>
      {rows.map(([key, meaning]) => (
        <div key={key}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

interface SheetsProps {
  readonly sheet: Sheet;
  readonly players: Players;
  readonly onChange: (sheet: Sheet | null) => void;
}

/** What opens over the table. */
export default function Sheets({ sheet, players, onChange }: SheetsProps): ReactElement | null {
  const t = useMessages();
  const { preferences } = useApp();
  const scene = useScene();
  const isRoomy = useIsRoomy();
  const isKeptOpen = useSettings((settings) => settings.scoreSheet);
  if (!scene) return null;
  const { saved, written } = scene;
  const { match, details } = saved;
  function keepOpen(): void {
    preferences.changeSettings({ scoreSheet: true });
    onChange(null);
  }
  const titles: Record<Sheet, string> = {
    menu: t.game.menu,
    rules: t.game.rulesInForce,
    scores: t.game.sheet.title,
    log: t.game.log.title,
    settings: t.app.screens.settings,
    share: t.matches.shareTitle,
    keys: t.game.keys.title,
    coach: t.coach.title,
  };
  return (
    <Dialog key={sheet} title={titles[sheet]} onClose={() => onChange(null)}>
      {sheet === 'menu' && (
        <>
          <p className="soft">
            <span>{describeTable(t, match.rules, details.levels)}</span>{' '}
            {details.assisted && <span className="tag">{t.game.assisted}</span>}
          </p>
          <div className={styles.menu}>
            {MENU.map(([next, icon]) => (
              <Button
                key={next}
                className={next === 'keys' ? styles.toKeys : undefined}
                icon={icon}
                onClick={() => onChange(next)}
              >
                {titles[next]}
              </Button>
            ))}
            <LinkButton to="/setup" icon={SlidersHorizontal}>
              {t.app.screens.setup}
            </LinkButton>
            <LinkButton to="/" icon={House}>
              {t.app.home}
            </LinkButton>
          </div>
        </>
      )}
      {sheet === 'rules' && (
        <>
          <RulesRecall rules={match.rules} players={players} />
          <KeepTable rules={match.rules} />
          <LinkButton to="/rules" icon={BookOpen}>
            {t.game.allRules}
          </LinkButton>
        </>
      )}
      {sheet === 'scores' && (
        <>
          <ScoreSheet match={written} players={players} />
          {isRoomy && !isKeptOpen && (
            <Button icon={Pin} onClick={keepOpen}>
              {t.game.sheet.keepOpen}
            </Button>
          )}
        </>
      )}
      {sheet === 'log' && <Log round={match.rounds.at(-1)} players={players} />}
      {sheet === 'settings' && <SettingsForm />}
      {sheet === 'share' && <ShareMatch saved={saved} />}
      {sheet === 'coach' && <CoachSheet saved={saved} players={players} onClose={() => onChange(null)} />}
      {sheet === 'keys' && <Keys />}
    </Dialog>
  );
}
