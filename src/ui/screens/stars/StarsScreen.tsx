import { DoorOpen, Lock, Play, Star, Trash2 } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { range, type Level } from '../../../engine';
import { ANIMALS, facesOf, FAMILY_SIZE, nextAnimal } from '../../../progress/animals';
import { classes } from '../../kit/classes';
import { Button, IconButton } from '../../kit/controls';
import { Dialog } from '../../kit/Dialog';
import { useHeading } from '../../kit/Page';
import { useOnce } from '../../kit/useOnce';
import { levelName } from '../../players/players';
import { Portrait } from '../../players/Portrait';
import { LibraryStatus } from '../../saved/LibraryStatus';
import { listFinished, listSaved, MatchRow, type Listed } from '../../saved/MatchRow';
import { PagedList } from '../../saved/PagedList';
import { useFromLibrary } from '../../saved/useFromLibrary';
import { useApp, useMessages, useProgress } from '../../services/app';
import { goTo, matchPath, replaceWith, takeOverBack } from '../../services/navigation';
import { useDoubleTapGuard } from '../../services/useDoubleTapGuard';
import styles from './corner.module.css';

interface AnimalProps {
  readonly animal: Level;
  readonly faces: number;
  readonly isNext: boolean;
  readonly onPlay: () => void;
}

/** In colour once it is won, with its family below it. Until then it is a shadow. */
function Animal({ animal, faces, isNext, onPlay }: AnimalProps): ReactElement {
  const t = useMessages();
  return (
    <li>
      <button
        type="button"
        className={classes(styles.animal, isNext && styles.next)}
        data-animal={animal}
        data-faces={faces}
        disabled={faces === 0 && !isNext}
        aria-label={t.ladder.stars.family(levelName(t, animal), faces, FAMILY_SIZE)}
        onClick={onPlay}
      >
        {range(FAMILY_SIZE).map((member) => (
          <span key={member} className={classes(member >= faces && styles.unwon)}>
            <Portrait level={animal} member={member} mood={member < faces ? 'pleased' : 'calm'} />
          </span>
        ))}
      </button>
    </li>
  );
}

/** The way out, and the child's matches. Its one large button leads back in. */
function ForGrownUps({ matches, onClose }: { matches: readonly Listed[]; onClose: () => void }): ReactElement {
  const t = useMessages();
  const { library } = useApp();
  const words = t.ladder.stars;
  return (
    <Dialog title={words.grownUps} onClose={onClose}>
      <Button primary className={styles.stay} aria-label={words.stay} onClick={onClose}>
        <Star />
      </Button>
      <details>
        <summary>{words.leave}</summary>
        <Button icon={DoorOpen} data-action="leave" onClick={() => replaceWith('/')}>
          {t.app.home}
        </Button>
      </details>
      {matches.length > 0 && (
        <details>
          <summary>{t.app.screens.matches}</summary>
          <PagedList items={matches}>
            {(listed) => (
              <MatchRow key={listed.id} listed={listed}>
                <IconButton
                  icon={Trash2}
                  label={t.matches.delete}
                  onClick={() => void library.deleteMatch(listed.id)}
                />
              </MatchRow>
            )}
          </PagedList>
        </details>
      )}
    </Dialog>
  );
}

/** The child's own home. Nothing on it has to be read. */
export default function StarsScreen(): ReactElement | null {
  const t = useMessages();
  const { library, newMatches } = useApp();
  const { status, value } = useFromLibrary(library.loadStars);
  const prizes = useProgress((progress) => progress.prizes);
  const [isAsking, setAsking] = useState(false);
  const title = t.options.presets.stars.name;
  const heading = useHeading(title);
  useDoubleTapGuard();
  useEffect(() => {
    const shown = new AbortController();
    takeOverBack(() => undefined, shown.signal);
    return () => shown.abort();
  }, []);

  const { unfinished = [], finished = [] } = value ?? {};
  const [latest] = unfinished;
  const next = nextAnimal(prizes);
  const offered = latest?.details.levels[1] ?? next;
  const play = useOnce(async (animal: Level) => {
    const begun = unfinished.find(({ details }) => details.levels[1] === animal);
    goTo(matchPath(begun?.id ?? (await newMatches.startStars(animal))));
  });

  return (
    <main className={styles.corner}>
      <h1 className="spoken" {...heading}>
        {title}
      </h1>
      <IconButton icon={Lock} label={t.ladder.stars.grownUps} data-action="back" onClick={() => setAsking(true)} />
      <ul className={styles.animals}>
        {ANIMALS.map((animal) => (
          <Animal
            key={animal}
            animal={animal}
            faces={facesOf(prizes, animal)}
            isNext={animal === next}
            onPlay={() => play(animal)}
          />
        ))}
      </ul>
      <div className={classes('stack', styles.start)}>
        <LibraryStatus status={status} />
        <Button
          primary
          className={styles.play}
          data-action="play-stars"
          disabled={status === 'loading'}
          aria-label={latest ? t.app.start.continue : t.opponents.playWith(levelName(t, offered))}
          onClick={() => play(offered)}
        >
          <Portrait level={offered} mood="pleased" />
          <Play />
        </Button>
      </div>
      {isAsking && (
        <ForGrownUps
          matches={[...unfinished.map(listSaved), ...finished.map(listFinished)]}
          onClose={() => setAsking(false)}
        />
      )}
    </main>
  );
}
