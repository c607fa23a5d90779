import type { RuleId } from '@sandtable/engine';
import type { ComponentChildren, VNode } from 'preact';
import { rulesUrl } from '../../components/scenario-bundle.ts';
import type { GameController } from '../../controller/game-controller.ts';

interface Props {
  readonly controller: GameController;
  readonly rule?: RuleId;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Opens the scenario's rules beside the game, at one rule if it is given. */
export function RuleLink({ controller, rule, class: look, children }: Props): VNode {
  // It is the same all game, and every line of the log has one, so a new revision must not draw it again.
  const page = rulesUrl(controller.match.peek());
  return (
    <a class={look} href={rule ? `${page}#${rule}` : page} target="_blank" rel="noopener">
      {children}
    </a>
  );
}
