import { parentPort, workerData } from 'node:worker_threads';
import { playTrial, type Contest } from './contest';

parentPort?.on('message', (index: number) => parentPort?.postMessage(playTrial(workerData as Contest, index)));
