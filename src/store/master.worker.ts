import { expose } from 'comlink';
import { createMasterPlayer } from './create/master-player';

expose(createMasterPlayer());
