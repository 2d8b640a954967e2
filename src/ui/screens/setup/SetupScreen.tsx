import { Play, SlidersHorizontal } from 'lucide-react';
import { useRef, useState, type FormEvent, type ReactElement } from 'react';
import { cleanName, NAME_LENGTH, optionsOf, rulesOf, scoresInMarks, type Rules } from '../../../engine';
import { classes } from '../../kit/classes';
import { Button } from '../../kit/controls';
import { Page } from '../../kit/Page';
import { useOnce } from '../../kit/useOnce';
import { gameOf, isSameRules } from '../../players/games';
import { describeSeats, gameName } from '../../players/players';
import { LongMatch } from '../../round/RulesRecall';
import { useApp, useMessages, useSettings } from '../../services/app';
import { matchPath, replaceWith } from '../../services/navigation';
import { canSeat, edited, levelsFor, openGameOf, withPreset } from './draft';
import { GameChooser, type Game } from './GameChooser';
import { HouseRules, OptionField } from './HouseRules';
import { LevelsField } from './LevelsField';
import { MyTable } from './MyTable';
import { TargetField } from './TargetField';
import { useDraft } from './useDraft';
import styles from './setup.module.css';

export default function SetupScreen(): ReactElement {
  const t = useMessages();
  const { preferences, newMatches } = useApp();
  const words = t.options;
  const [{ rules, waiting, levels: wantedLevels, name, ownTarget }, edit] = useDraft();
  const myTable = useSettings((settings) => settings.myTable);
  const [pressed, setPressed] = useState<Game | null>(null);
  const table = useRef<HTMLDivElement>(null);
  const partner = useSettings((settings) => settings.partner);
  const levels = levelsFor(rules, wantedLevels, partner);
  const openGame = openGameOf(rules);

  // A number of marks is no target for a game of points.
  const change = (changes: Partial<Rules>): void =>
    edit({
      ...edited({ rules, waiting }, changes),
      ownTarget: (scoresInMarks(rules) ? null : changes.target) ?? ownTarget,
    });

  // Where My table is also one of the games, the one that was pressed is marked.
  const isMine = isSameRules(rules, myTable) && (pressed === null || pressed !== gameOf(rules));

  function choose(game: Game): void {
    if (game !== 'mine') edit({ rules: withPreset(rules, game, ownTarget), waiting: {} });
    else if (myTable) edit({ rules: rulesOf(myTable), waiting: {} });
    setPressed(game);
  }

  function showTable(): void {
    table.current?.focus({ preventScroll: true });
    table.current?.scrollIntoView();
  }

  const start = useOnce(async () => {
    preferences.changeSettings({ name: cleanName(name) });
    replaceWith(matchPath(await newMatches.startMatch({ options: optionsOf(rules), levels })));
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    start();
  }

  return (
    <Page title={t.app.screens.setup} wide>
      <form className={classes('stack', styles.setup)} onSubmit={submit}>
        <GameChooser chosen={isMine ? 'mine' : gameOf(rules)} onChoose={choose} />
        <div className="stack">
          <div
            ref={table}
            className={classes('card stack', styles.table)}
            role="group"
            aria-label={words.tableSettings}
            tabIndex={-1}
          >
            <OptionField
              option="players"
              rules={rules}
              onChange={change}
              isOffered={(players) => !openGame || canSeat(openGame, Number(players))}
            />
            <OptionField option="teams" rules={rules} onChange={change} />
            <LevelsField
              rules={rules}
              levels={levels}
              onChange={(chosen) => edit({ levels: chosen })}
              onPartner={(chosen) => preferences.changeSettings({ partner: chosen })}
            />
            {/* A preset may bring its own target, so what was being typed is dropped. */}
            <TargetField key={pressed} rules={rules} onChange={change} />
            <OptionField option="openHands" rules={rules} onChange={change} />
            <label className="field">
              <span className="label">{words.yourName}</span>
              <input
                className="input"
                autoComplete="nickname"
                maxLength={NAME_LENGTH}
                placeholder={t.app.you}
                value={name}
                onChange={({ target }) => edit({ name: target.value })}
              />
            </label>
          </div>
          <HouseRules rules={rules} onChange={change} />
          <MyTable rules={rules} />
        </div>
        <div className={styles.start}>
          <LongMatch rules={rules} />
          <Button className={styles.chosen} icon={SlidersHorizontal} title={words.tableSettings} onClick={showTable}>
            <span>
              <b>{isMine ? words.myTable.name : gameName(t, rules)}</b> <span>{describeSeats(t, rules, levels)}</span>
            </span>
          </Button>
          <Button primary type="submit" icon={Play}>
            {t.app.start.play}
          </Button>
        </div>
      </form>
    </Page>
  );
}
