import { createContext, type Context } from 'react';
import type { Cast } from '../../scene/cast';

export const CastContext: Context<Cast> = createContext<Cast>([]);
