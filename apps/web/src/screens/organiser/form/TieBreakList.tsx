import { TIE_BREAKS, type TieBreak } from '@sandtable/tournament';
import { ArrowUp, Plus, X } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { TIE_BREAK_WORDS } from '../../../components/tournament/words.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';

interface Props {
  readonly chosen: readonly TieBreak[];
  onChange(chosen: readonly TieBreak[]): void;
}

export function TieBreakList({ chosen, onChange }: Props): VNode {
  const list = useRef<HTMLFieldSetElement>(null);
  const moved = useRef<TieBreak>(undefined);
  // The pressed button moves or goes, so the focus is put back on the same tie-break.
  useLayoutEffect(() => {
    list.current?.querySelector<HTMLElement>(`[data-tie-break="${moved.current}"]`)?.focus();
    moved.current = undefined;
  });

  /** With no index, it is left out. */
  function put(tieBreak: TieBreak, index?: number): void {
    const others = chosen.filter((each) => each !== tieBreak);
    moved.current = tieBreak;
    onChange(index === undefined ? others : [...others.slice(0, index), tieBreak, ...others.slice(index)]);
  }

  return (
    <fieldset ref={list} class="organiser-tie-breaks">
      <legend>
        <b>Tie-breaks,</b> <span class="muted">in order, and then by lot</span>
      </legend>
      <ol>
        {chosen.map((each, index) => {
          const { name, meaning } = TIE_BREAK_WORDS[each];
          return (
            <li key={each}>
              <span>
                <b>{name}</b> <small class="small-print">{meaning}</small>
              </span>
              <IconButton
                look="quiet"
                icon={ArrowUp}
                label={`Move ${name} up`}
                aria-disabled={index === 0}
                data-tie-break={each}
                onClick={() => put(each, Math.max(0, index - 1))}
              />
              <IconButton look="quiet" icon={X} label={`Remove ${name}`} onClick={() => put(each)} />
            </li>
          );
        })}
      </ol>
      <p class="button-row">
        {TIE_BREAKS.filter((each) => !chosen.includes(each)).map((each) => (
          <Button
            key={each}
            look="quiet"
            icon={Plus}
            label={TIE_BREAK_WORDS[each].name}
            aria-label={`Add ${TIE_BREAK_WORDS[each].name}`}
            title={TIE_BREAK_WORDS[each].meaning}
            data-tie-break={each}
            onClick={() => put(each, chosen.length)}
          />
        ))}
      </p>
    </fieldset>
  );
}
