import { lazy, type ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { HomeScreen } from '../screens/home/HomeScreen';
import { MatchScreen } from '../screens/match/MatchScreen';

const SetupScreen = lazy(() => import('../screens/setup/SetupScreen'));
const LadderScreen = lazy(() => import('../screens/ladder/LadderScreen'));
const DailyScreen = lazy(() => import('../screens/daily/DailyScreen'));
const DayReviewScreen = lazy(() => import('../screens/review/DayReviewScreen'));
const StarsScreen = lazy(() => import('../screens/stars/StarsScreen'));
const CalendarScreen = lazy(() => import('../screens/daily/CalendarScreen'));
const SettingsScreen = lazy(() => import('../screens/settings/SettingsScreen'));
const MatchesScreen = lazy(() => import('../screens/matches/MatchesScreen'));
const PathScreen = lazy(() => import('../screens/path/PathScreen'));
const LessonScreen = lazy(() => import('../screens/path/LessonScreen'));
const MistakeScreen = lazy(() => import('../screens/path/MistakeScreen'));
const CourseScreen = lazy(() => import('../screens/placement/CourseScreen'));
const PlacementScreen = lazy(() => import('../screens/placement/PlacementScreen'));
const TrailListScreen = lazy(() => import('../screens/trails/TrailListScreen'));
const TrailScreen = lazy(() => import('../screens/trails/TrailScreen'));
const BestMoveListScreen = lazy(() => import('../screens/best-move/BestMoveListScreen'));
const BestMoveScreen = lazy(() => import('../screens/best-move/BestMoveScreen'));
const GuideScreen = lazy(() => import('../screens/guide/GuideScreen'));
const RulesScreen = lazy(() => import('../screens/rules/RulesScreen'));
const ReviewScreen = lazy(() => import('../screens/review/ReviewScreen'));
const StatisticsScreen = lazy(() => import('../screens/statistics/StatisticsScreen'));
const FairPlayScreen = lazy(() => import('../screens/fair-play/FairPlayScreen'));

/** The screen of the address. An unknown one shows Home. */
export function Routes(): ReactElement {
  return (
    <Switch>
      <Route path="/match/:id">{({ id }) => <MatchScreen id={id} />}</Route>
      <Route path="/setup" component={SetupScreen} />
      <Route path="/ladder" component={LadderScreen} />
      <Route path="/stars" component={StarsScreen} />
      <Route path="/daily/:date?/:game?">{({ date, game }) => <DailyScreen date={date} game={game} />}</Route>
      <Route path="/day-review/:date/:game/:rival?">
        {({ date, game, rival }) => <DayReviewScreen {...{ date, game, rival }} />}
      </Route>
      <Route path="/calendar" component={CalendarScreen} />
      <Route path="/settings" component={SettingsScreen} />
      <Route path="/matches" component={MatchesScreen} />
      <Route path="/puzzles" component={PathScreen} />
      <Route path="/lessons" component={PathScreen} />
      <Route path="/lessons/:name/:number?">{({ name, number }) => <LessonScreen name={name} number={number} />}</Route>
      <Route path="/mistakes/*">{({ '*': which }) => <MistakeScreen which={which} />}</Route>
      <Route path="/puzzles/placement" component={CourseScreen} />
      <Route path="/puzzles/placement/*">{({ '*': which }) => <PlacementScreen which={which} />}</Route>
      <Route path="/trails" component={TrailListScreen} />
      <Route path="/trails/*">{({ '*': which }) => <TrailScreen which={which} />}</Route>
      <Route path="/puzzles/best-move" component={BestMoveListScreen} />
      <Route path="/puzzles/best-move/*">{({ '*': which }) => <BestMoveScreen which={which} />}</Route>
      <Route path="/learn" component={GuideScreen} />
      <Route path="/rules" component={RulesScreen} />
      <Route path="/review/:id/:round?">{({ id, round }) => <ReviewScreen id={id} round={round} />}</Route>
      <Route path="/statistics" component={StatisticsScreen} />
      <Route path="/fair-play/:id?/:round?">{({ id, round }) => <FairPlayScreen id={id} round={round} />}</Route>
      <Route component={HomeScreen} />
    </Switch>
  );
}
