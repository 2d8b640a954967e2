import { expose } from 'comlink';
import { createMasterPlayer } from './master-player';

expose(createMasterPlayer());
