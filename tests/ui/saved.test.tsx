import { fireEvent, screen, waitFor } from '@testing-library/dom';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { toEntry } from '../../src/storage/entry';
import { matchPath, replaceWith, reviewPath } from '../../src/ui/services/navigation';
import { failCall } from '../support/failing-calls';
import { appDatabase, begun, emptyDatabase, FINISHED, matchAtRoundLimit, putRaw, savedOf } from '../support/library';
import { cleanup } from '../support/mount';
import { app, renderGame } from '../support/render';

beforeEach(emptyDatabase);
afterEach(() => void vi.restoreAllMocks());

const FAILED = /not letting the game read/;

/** Each of these would be untrue of the library below. */
const UNTRUE = /No matches yet|Nothing to count|deleted|damaged|newer release|set aside/i;

const textNow = () => document.body.textContent;

/** Everything that the page says, even for a moment. */
function watchTexts() {
  const texts: string[] = [];
  const observer = new MutationObserver(() => texts.push(textNow()));
  observer.observe(document.body, { childList: true, characterData: true, subtree: true });
  return () => (observer.disconnect(), texts);
}

test.each([
  ['Home', '/', /Continue Against.*Ladder/],
  ['Matches', '/matches', /Unfinished.*Round 1.*Round 1.*Finished.*(Won|Lost)/],
  ['Statistics', '/statistics', /3 players/],
  ['a match', matchPath('open'), /Round 1/],
  ['a review', reviewPath('open'), /can be reviewed once it is over/],
])('%s is true or says that reading failed, whichever call to storage fails', async (_, path, truth) => {
  for (const saved of [savedOf('open', begun(3)), savedOf('other', begun(2)), savedOf('done', FINISHED)])
    await putRaw(appDatabase, toEntry(saved));
  await app.library.finishedMatches();
  let failures = 0;
  for (let [number, isPastLastCall] = [0, false]; !isPastLastCall; number++) {
    replaceWith(path);
    const [calls, stopWatching] = [failCall(number, 'throws'), watchTexts()];
    renderGame();
    await waitFor(() => expect(textNow()).toMatch(new RegExp(`${truth.source}|${FAILED.source}`)));
    isPastLastCall = calls.made <= number;
    vi.restoreAllMocks();
    if (FAILED.test(textNow())) {
      failures++;
      fireEvent.click(screen.getByText('Try again'));
      await waitFor(() => expect(textNow()).not.toMatch(FAILED));
    }
    await waitFor(() => expect(textNow()).toMatch(truth));
    for (const text of stopWatching()) expect(text, `call ${number}`).not.toMatch(UNTRUE);
    cleanup();
  }
  expect(failures).toBeGreaterThan(1);
});

test('a match at the limit of rounds says so, and offers no next round', async () => {
  app.saver.save(savedOf('long', matchAtRoundLimit()));
  replaceWith(matchPath('long'));
  renderGame();
  await screen.findByText('This match has reached the limit of 1,000 rounds. It stops here, with no winner.');
  expect(screen.queryByText('Next round')).toBeNull();
  fireEvent.click(screen.getByText('Home'));
  await screen.findByText('Ladder');
  expect(screen.queryByText('Continue')).toBeNull();
});
