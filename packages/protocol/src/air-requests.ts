import { z } from 'zod';
import { id } from './fields.ts';

const game = id.nullable();

export const casterChoiceBody = z.object({ secret: id, game });

export const eventStationBody = z.object({
  secret: id.optional(),
  feature: game.optional(),
  replaceDesk: z.boolean().optional(),
});

export const ownStationBody = z.object({
  link: z.enum(['make', 'replace', 'remove']).optional(),
  pin: game.optional(),
});

export type EventStationChange = z.infer<typeof eventStationBody>;
export type OwnStationChange = z.infer<typeof ownStationBody>;
