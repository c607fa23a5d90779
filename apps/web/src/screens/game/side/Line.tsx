import { type Die, type GameState, type Roll, type Sentence, wordsOf } from '@sandtable/engine';
import { Fragment, type VNode } from 'preact';
import type { Skin } from '../../../systems/skin.ts';
import { DieFace } from '../../../ui/DieFace.tsx';
import { HANDFUL, heapsOf } from './heaps.ts';
import type { LogLine } from './log-lines.ts';
import './Line.css';

export function Words({ state, text }: { state: GameState; text: Sentence }): VNode {
  return (
    <>
      {text.map((part, index) => {
        if (typeof part === 'string') return part;
        const seat = 'side' in part ? part.side : state.pieces[part.piece]?.seat;
        return (
          <b key={index} class={`seat-${seat}`}>
            <bdi>{wordsOf(state, [part])}</bdi>
          </b>
        );
      })}
    </>
  );
}

function Face({ skin: { Thrown }, roll, die }: { skin: Skin; roll: Roll; die: Die }): VNode {
  return roll.of && Thrown ? <Thrown of={roll.of} die={die} /> : <DieFace sides={roll.sides} {...die} />;
}

function Dice({ skin, rolls }: { skin: Skin; rolls: readonly Roll[] }): VNode {
  const need = rolls[0]?.need;
  const isGathered = rolls.some((roll) => roll.isLoose && roll.dice.length > HANDFUL);
  return (
    <p class={isGathered ? 'dice gathered' : 'dice'}>
      {rolls.map((roll, index) => (
        <Fragment key={roll.dice[0]?.position}>
          {index > 0 && <span class="muted">+</span>}
          {heapsOf(roll).map(({ die, many }, order) => (
            <span key={die.position} class="heap">
              <span class="thrown" style={{ '--order': order }}>
                <Face skin={skin} roll={roll} die={die} />
              </span>
              {many > 1 && <span class="heap-size">×{many}</span>}
            </span>
          ))}
        </Fragment>
      ))}
      {need && <span class="dice-need">{need}</span>}
    </p>
  );
}

/** One line of the log, with every die and its working. */
export function Line({ skin, state, line }: { skin: Skin; state: GameState; line: LogLine }): VNode {
  return (
    <>
      <p class="line-text">
        <Words state={state} text={line.text} />
      </p>
      {line.undone?.map((text, index) => (
        <del key={index} class="line-detail">
          <Words state={state} text={text} />
        </del>
      ))}
      {line.rolls.length > 0 && <Dice skin={skin} rolls={line.rolls} />}
      {line.details.map((detail) => (
        <p key={detail} class="line-detail">
          {detail}
        </p>
      ))}
    </>
  );
}
