import { arcMarks } from '@sandtable/systems/regiments';
import type { Skin } from '../skin.ts';
import { art } from './art/index.ts';
import { appearance, isUnit, paintUpright } from './art/pieces/index.ts';
import { ICONS } from './icons.ts';
import { ForceList } from './panels/ForceList.tsx';
import { PieceCard } from './panels/PieceCard.tsx';
import { Roster } from './panels/Roster.tsx';
import { describeSide } from './panels/wording.ts';

export const skin: Skin = {
  ...art,
  paintUpright,
  appearance,
  marksRound: (piece) => (isUnit(piece) ? arcMarks(piece) : []),
  openings: { charge: 'can charge' },
  controls: [
    ['Drag the knob on a regiment', 'Turn it'],
    ['R, or Q', 'Turn the regiment in your hand right, or left'],
    ['Charge by hand', 'Give a charge’s pivots yourself'],
  ],
  icons: ICONS,
  describeSide,
  PieceCard,
  rosterTitle: 'Armies',
  Roster,
  ForceList,
};
