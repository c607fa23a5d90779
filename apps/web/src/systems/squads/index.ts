import type { SquadsForce, SquadsState } from '@sandtable/systems/squads';
import { forcePanels } from '../panels/force-panels.tsx';
import type { Skin } from '../skin.ts';
import { art } from './art/index.ts';
import { appearance, portraitOf } from './art/pieces/index.ts';
import { ICONS } from './icons.ts';
import { cardOf } from './panels/card.tsx';
import { forceList } from './panels/force-list.tsx';
import { rosterOf } from './panels/roster.tsx';
import { describeSide, tagOf } from './panels/wording.ts';

export const skin: Skin<SquadsState, SquadsForce> = {
  ...art,
  ...forcePanels({ ...art, appearance, forceList, rosterOf, cardOf, portraitOf }),
  appearance,
  tagOf,
  controls: [
    ['Drag a ghost of a squad', 'Adjust that model; with Shift, all that are linked to it'],
    ['N, with a move laid out', 'Pick one ghost for the arrows to adjust'],
    ['Shift-click, or Shift+Enter', 'Deploy a squad as ghosts, to be adjusted first'],
  ],
  icons: ICONS,
  describeSide,
  rosterTitle: 'Forces',
};
