import { z } from 'zod';
import { typed } from './fields.ts';
import { LIMITS } from './limits.ts';

export const playerBody = z.object({ name: typed(LIMITS.nameLength).optional() });
