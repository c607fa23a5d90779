import { campaign } from './campaign.ts';
import { capacity } from './capacity.ts';
import { disk } from './disk.ts';
import { drag } from './drag.ts';
import { event } from './event.ts';
import { features } from './features.ts';
import { invitation } from './invitation.ts';
import { late } from './late.ts';
import { memory } from './memory.ts';
import { openDrag } from './open-drag.ts';
import { ownMove } from './own-move.ts';
import type { Part } from './part.ts';
import { peers } from './peers.ts';
import { spectators } from './spectators.ts';
import { stalls } from './stalls.ts';
import { story } from './story.ts';
import { visit } from './visit.ts';

export const PARTS: Record<string, Part> = {
  peers,
  capacity,
  disk,
  stalls,
  event,
  campaign,
  story,
  spectators,
  late,
  drag,
  open: openDrag,
  move: ownMove,
  invitation,
  visit,
  features,
  memory,
};
