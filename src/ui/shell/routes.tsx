import { lazy, type FC, type ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { HomeScreen } from '../screens/home/HomeScreen';
import { MatchScreen } from '../screens/match/MatchScreen';

type Parts = Record<'id' | 'round' | 'date' | 'game' | 'rival' | 'name' | 'number' | 'which', string>;

/** The first address that fits is taken. Its screen gets the named parts as props, and what `*` stands for as `which`. */
const SCREENS: Readonly<Record<string, FC<Parts>>> = {
  '/match/:id': MatchScreen,
  '/setup': lazy(() => import('../screens/setup/SetupScreen')),
  '/ladder': lazy(() => import('../screens/ladder/LadderScreen')),
  '/stars': lazy(() => import('../screens/stars/StarsScreen')),
  '/daily/:date?/:game?': lazy(() => import('../screens/daily/DailyScreen')),
  '/day-review/:date/:game/:rival?': lazy(() => import('../screens/review/DayReviewScreen')),
  '/calendar': lazy(() => import('../screens/daily/CalendarScreen')),
  '/settings': lazy(() => import('../screens/settings/SettingsScreen')),
  '/matches': lazy(() => import('../screens/matches/MatchesScreen')),
  '/puzzles': lazy(() => import('../screens/path/PathScreen')),
  '/lessons': lazy(() => import('../screens/path/PathScreen')),
  '/lessons/:name/:number?': lazy(() => import('../screens/path/LessonScreen')),
  '/mistakes/*': lazy(() => import('../screens/path/MistakeScreen')),
  '/puzzles/placement': lazy(() => import('../screens/placement/CourseScreen')),
  '/puzzles/placement/*': lazy(() => import('../screens/placement/PlacementScreen')),
  '/trails': lazy(() => import('../screens/trails/TrailListScreen')),
  '/trails/*': lazy(() => import('../screens/trails/TrailScreen')),
  '/puzzles/best-move': lazy(() => import('../screens/best-move/BestMoveListScreen')),
  '/puzzles/best-move/*': lazy(() => import('../screens/best-move/BestMoveScreen')),
  '/learn': lazy(() => import('../screens/guide/GuideScreen')),
  '/rules': lazy(() => import('../screens/rules/RulesScreen')),
  '/review/:id/:round?': lazy(() => import('../screens/review/ReviewScreen')),
  '/statistics': lazy(() => import('../screens/statistics/StatisticsScreen')),
  '/fair-play/:id?/:round?': lazy(() => import('../screens/fair-play/FairPlayScreen')),
};

/** The screen of the address. An unknown one shows Home. */
export const Routes = (): ReactElement => (
  <Switch>
    {Object.entries(SCREENS).map(([path, Screen]) => (
      <Route key={path} path={path}>
        {(parts: Parts & { '*': string }) => <Screen {...parts} which={parts['*']} />}
      </Route>
    ))}
    <Route component={HomeScreen} />
  </Switch>
);
