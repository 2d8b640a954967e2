import { expose } from 'comlink';
import { generateTrail, trailOfDay } from '../puzzles/trails/generator';
import { hintsFor } from '../puzzles/trails/hints';

const maker = { generateTrail, trailOfDay, hintsFor };

export type TrailApi = typeof maker;

expose(maker);
