import { expose } from 'comlink';
import { chooseMove } from '../bots';

expose(chooseMove);
