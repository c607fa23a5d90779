import type { Skin } from '../skin.ts';
import { art } from './art/index.ts';
import { appearance } from './art/pieces.ts';
import { ICONS } from './icons.ts';
import { ForceList } from './panels/ForceList.tsx';
import { PieceCard } from './panels/PieceCard.tsx';
import { Roster } from './panels/Roster.tsx';
import { describeSide } from './panels/wording.ts';

export const skin: Skin = {
  ...art,
  appearance,
  controls: [
    ['Space or right-click', 'Fix a corner of a move'],
    ['1 to 9', 'Switch an attack’s extras'],
  ],
  icons: ICONS,
  describeSide,
  PieceCard,
  extrasTitle: 'Ploys & Chems',
  rewardsTitle: 'Story Outcomes',
  rosterTitle: 'Crews',
  Roster,
  ForceList,
};
