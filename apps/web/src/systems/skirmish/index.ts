import type { Crew, SkirmishState } from '@sandtable/systems/skirmish';
import { forcePanels } from '../panels/force-panels.tsx';
import type { Skin } from '../skin.ts';
import { art } from './art/index.ts';
import { appearance } from './art/pieces.ts';
import { ICONS } from './icons.ts';
import { cardOf } from './panels/card.tsx';
import { emblemOf, forceList } from './panels/force-list.tsx';
import { rosterOf } from './panels/roster.tsx';
import { describeSide } from './panels/wording.ts';

export const skin: Skin<SkirmishState, Crew> = {
  ...art,
  ...forcePanels({ ...art, appearance, forceList, rosterOf, cardOf }),
  appearance,
  controls: [
    ['Space or right-click', 'Fix a corner of a move'],
    ['1 to 9', 'Switch an attack’s extras'],
  ],
  icons: ICONS,
  describeSide,
  emblemOf,
  extrasTitle: 'Ploys & Chems',
  rewardsTitle: 'Story Outcomes',
  rosterTitle: 'Crews',
};
