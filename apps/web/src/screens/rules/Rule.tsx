import type { Passage, RuleEntry } from '@sandtable/engine';
import { Gavel, House, type IconNode } from 'lucide';
import type { VNode } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import './Rule.css';

const MARKS = {
  ruling: { label: 'Ruling', icon: Gavel },
  house: { label: 'House rule', icon: House },
} as const;

function PassageText({ origin, text }: Passage): VNode {
  if (origin === 'source') return <p class="passage">{text}</p>;
  const { label, icon } = MARKS[origin];
  return (
    <p class={`passage passage-${origin}`}>
      <b>
        <Icon of={icon} /> {label}
      </b>{' '}
      {text}
    </p>
  );
}

/** One passage of each kind, which says what that kind is. */
export function Legend(): VNode {
  return (
    <aside class="legend" aria-label="How rules are marked">
      <PassageText
        origin="source"
        text="Unmarked rules come from the scenario, or the game it was written for."
      />
      <PassageText origin="ruling" text="Our reading, where that text is unclear." />
      <PassageText origin="house" text="Our own, where we had no rule to follow." />
    </aside>
  );
}

interface Props {
  readonly entry: RuleEntry;
  readonly icon: IconNode | undefined;
  readonly link: string;
  /** The reader followed a link to this rule. */
  readonly targeted: boolean;
}

export function Rule({ entry, icon, link, targeted }: Props): VNode {
  return (
    <article id={entry.id} class={targeted ? 'rule rule-targeted' : 'rule'}>
      <h3>
        <a href={link}>{entry.name}</a>
        {icon && <Icon of={icon} size="0.85em" />}
      </h3>
      {entry.passages.map((passage) => (
        <PassageText key={passage.text} {...passage} />
      ))}
    </article>
  );
}
