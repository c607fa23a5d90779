import type { Skin } from '../skin.ts';
import { art } from './art/index.ts';
import { appearance } from './art/pieces/index.ts';
import { ICONS } from './icons.ts';
import { ForceList } from './panels/ForceList.tsx';
import { PieceCard } from './panels/PieceCard.tsx';
import { Roster } from './panels/Roster.tsx';
import { describeSide, tagOf } from './panels/wording.ts';

export const skin: Skin = {
  ...art,
  appearance,
  tagOf,
  controls: [
    ['Drag a ghost of a squad', 'Adjust that model; with Shift, all that are linked to it'],
    ['Enter', 'Confirm a squad’s move'],
  ],
  icons: ICONS,
  describeSide,
  PieceCard,
  rosterTitle: 'Forces',
  Roster,
  ForceList,
};
