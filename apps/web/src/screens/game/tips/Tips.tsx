import type { Lesson } from '@sandtable/protocol';
import { Lightbulb, X } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { useFetched } from '../../../components/useFetched.ts';
import type { GameController } from '../../../controller/game-controller.ts';
import { getLessons } from '../../../transport/api.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { RuleLink } from '../RuleLink.tsx';
import { followGame } from './follow-game.ts';
import { learntIn, tipsOn } from './progress.ts';
import { Tutor } from './tutor.ts';
import './Tips.css';

function turnOff(): void {
  tipsOn.value = false;
}

function Tip({ controller, lessons }: { controller: GameController; lessons: readonly Lesson[] }): VNode {
  const card = useRef<HTMLElement>(null);
  const tutor = useMemo(
    () => new Tutor(lessons, learntIn(controller.state.peek().system)),
    [controller, lessons],
  );
  useEffect(
    () => followGame(controller, tutor, () => !!card.current?.matches(':hover, :focus-within')),
    [tutor],
  );

  const tip = tutor.tip.value;
  return (
    <>
      {/* Always there: a screen reader announces only changes to a region that it already knows. */}
      <p class="visually-hidden" role="status">
        {tip && `Tip. ${tip.name}: ${tip.line}`}
      </p>
      {tip && (
        <aside key={tip.rule} ref={card} class="lesson" data-covers-table aria-label="Tip">
          <header>
            <Icon of={Lightbulb} />
            <h3>{tip.name}</h3>
            <button type="button" onClick={turnOff}>
              No more tips
            </button>
            <button type="button" aria-label="Got it" title="Got it" onClick={() => tutor.dismiss()}>
              <Icon of={X} size="1rem" />
            </button>
          </header>
          <p>
            {tip.line}{' '}
            <RuleLink controller={controller} rule={tip.rule}>
              Read the rule
            </RuleLink>
          </p>
        </aside>
      )}
    </>
  );
}

/** If the lessons cannot be fetched, the game goes on without tips. */
function Course({ controller }: { controller: GameController }): VNode | null {
  const { id, scenario } = controller.match.peek();
  const { value: lessons } = useFetched(() => getLessons(scenario.id, scenario.custom && id));
  return lessons ? <Tip controller={controller} lessons={lessons} /> : null;
}

/** Explains each rule, the first time that it matters, to one who plays against a program. */
export function Tips({ controller }: { controller: GameController }): VNode | null {
  const isWanted = controller.isAlone && tipsOn.value && !controller.state.value.result;
  return isWanted ? <Course controller={controller} /> : null;
}
