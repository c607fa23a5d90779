import type { Skin } from '../skin.ts';
import { art } from './art/index.ts';
import { appearance } from './art/pieces/index.ts';
import { ICONS } from './icons.ts';
import { ForceList } from './panels/ForceList.tsx';
import { Objective } from './panels/Objective.tsx';
import { OrderOfPlay } from './panels/OrderOfPlay.tsx';
import { PieceCard } from './panels/PieceCard.tsx';
import { faceOf } from './panels/PlayingCard.tsx';
import { Roster } from './panels/Roster.tsx';
import { Thrown } from './panels/Thrown.tsx';
import { describeDeal, describeSide } from './panels/wording.ts';

export const skin: Skin = {
  ...art,
  appearance,
  controls: [['Space or right-click', 'Fix a landing while dragging']],
  announce: describeDeal,
  icons: ICONS,
  describeSide,
  PieceCard,
  rosterTitle: 'Outfits',
  Roster,
  LeftPanel: OrderOfPlay,
  RightPanel: Objective,
  Thrown,
  faceOf,
  ForceList,
};
