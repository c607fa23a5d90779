import { type DisksState, orderOfPlay } from '@sandtable/systems/disks';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { PieceRow } from '../../panels/PieceRow.tsx';
import { createPortrait } from '../../panels/portrait.tsx';
import type { PanelProps } from '../../skin.ts';
import { appearance, paintPiece, withoutCard } from '../art/pieces/index.ts';
import { Aside } from './Aside.tsx';
import { PlayingCard } from './PlayingCard.tsx';
import { statusOf } from './wording.ts';
import './OrderOfPlay.css';

const Portrait = createPortrait<DisksState>({ appearance, paintPiece });

export function OrderOfPlay({ state, onPoint }: PanelProps<DisksState>): VNode {
  const acting = state.result ? null : state.acting;
  const order = orderOfPlay(state);
  const list = useRef<HTMLOListElement>(null);

  useEffect(() => {
    list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [acting]);

  return (
    <Aside title="Order of play">
      {order.length === 0 && <p class="muted">Cards are laid each turn. Kings act first, and Aces last.</p>}
      <ol ref={list}>
        {order.map((unit) => {
          const current = unit.id === acting;
          const note = statusOf(state, unit);
          return (
            <PieceRow
              key={unit.id}
              piece={unit}
              class={unit.booted && !current ? 'order-row booted' : 'order-row'}
              current={current}
              onPoint={onPoint}
            >
              {unit.card && <PlayingCard card={unit.card} seat={unit.seat} />}
              <Portrait piece={withoutCard(unit)} />
              <span>
                <bdi>{unit.name}</bdi>
                {note && <small class={note === 'Booted' ? 'visually-hidden' : 'order-locked'}>{note}</small>}
              </span>
            </PieceRow>
          );
        })}
      </ol>
    </Aside>
  );
}
