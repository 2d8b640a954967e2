import { lazy, type ReactElement } from 'react';
import { MatchScreen } from '../game/MatchScreen';
import { HomeScreen } from '../home/HomeScreen';

const SetupScreen = lazy(() => import('../setup/SetupScreen'));
const SettingsScreen = lazy(() => import('../settings/SettingsScreen'));
const MatchesScreen = lazy(() => import('../matches/MatchesScreen'));
const PuzzlesScreen = lazy(() => import('../puzzles/PuzzlesScreen'));
const CourseScreen = lazy(() => import('../placement/CourseScreen'));
const PlacementScreen = lazy(() => import('../placement/PlacementScreen'));
const BestMoveListScreen = lazy(() => import('../best-move/BestMoveListScreen'));
const BestMoveScreen = lazy(() => import('../best-move/BestMoveScreen'));
const LearnScreen = lazy(() => import('../learn/LearnScreen'));
const RulesScreen = lazy(() => import('../rules/RulesScreen'));
const ReviewScreen = lazy(() => import('../review/ReviewScreen'));
const StatisticsScreen = lazy(() => import('../statistics/StatisticsScreen'));
const FairPlayScreen = lazy(() => import('../fair-play/FairPlayScreen'));

/** Each screen by its path. A pattern's groups are the screen's arguments. */
const ROUTES: readonly [RegExp, (...parts: (string | undefined)[]) => ReactElement][] = [
  [/^\/match\/([\w-]+)$/, (id = '') => <MatchScreen id={id} />],
  [/^\/setup$/, () => <SetupScreen />],
  [/^\/settings$/, () => <SettingsScreen />],
  [/^\/matches$/, () => <MatchesScreen />],
  [/^\/puzzles$/, () => <PuzzlesScreen />],
  [/^\/puzzles\/placement$/, () => <CourseScreen />],
  [/^\/puzzles\/placement\/(.+)$/, (which = '') => <PlacementScreen which={which} />],
  [/^\/puzzles\/best-move$/, () => <BestMoveListScreen />],
  [/^\/puzzles\/best-move\/(.+)$/, (which = '') => <BestMoveScreen which={which} />],
  [/^\/learn$/, () => <LearnScreen />],
  [/^\/rules$/, () => <RulesScreen />],
  [/^\/review\/([\w-]+)(?:\/(\d+))?$/, (id = '', round) => <ReviewScreen id={id} round={round} />],
  [/^\/statistics$/, () => <StatisticsScreen />],
  [/^\/fair-play$/, () => <FairPlayScreen />],
];

export function screenAt(path: string): ReactElement {
  for (const [pattern, screen] of ROUTES) {
    const found = pattern.exec(path);
    if (found) return screen(...found.slice(1));
  }
  return <HomeScreen />;
}
