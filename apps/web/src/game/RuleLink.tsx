import type { RuleId } from '@sandtable/engine';
import type { ComponentChildren, VNode } from 'preact';
import { rulesUrl } from '../pages/parts/kit.ts';
import type { Sitting } from './sitting.ts';

interface Props {
  readonly sitting: Sitting;
  readonly rule?: RuleId;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Opens the scenario's rules beside the game, at one rule if it is given. */
export function RuleLink({ sitting, rule, class: look, children }: Props): VNode {
  const page = rulesUrl(sitting.match.value);
  return (
    <a class={look} href={rule ? `${page}#${rule}` : page} target="_blank" rel="noopener">
      {children}
    </a>
  );
}
