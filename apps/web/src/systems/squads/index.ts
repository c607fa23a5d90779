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
    ['N, with a move laid out', 'Pick one ghost for the arrows to adjust'],
    ['Shift-click, or Shift+Enter', 'Deploy a squad as ghosts, to be adjusted first'],
  ],
  icons: ICONS,
  describeSide,
  PieceCard,
  rosterTitle: 'Forces',
  Roster,
  ForceList,
};
