import type { ForceCards } from '@sandtable/systems/files';
import type { VNode } from 'preact';

/** For paper, where nothing opens: each rule that the roster names, once. */
export function CrewRules({ cards: { units, supplies, notes } }: { cards: ForceCards }): VNode | null {
  const named = units.flatMap((unit) => [
    ...unit.perks,
    ...unit.notes,
    ...unit.weapons.flatMap(({ rules }) => rules),
  ]);
  const explained = [...named, ...supplies, ...notes].filter(({ text }) => text);
  const distinct = new Map(explained.map((rule) => [`${rule.name}\n${rule.text}`, rule]));
  if (distinct.size === 0) return null;
  return (
    <section class="crew-rules" aria-label="Rules">
      <header>
        <h2>Rules</h2>
      </header>
      <ul>
        {[...distinct]
          .sort(([a], [b]) => a.localeCompare(b))
          .map(([key, { name, text }]) => (
            <li key={key} dir="auto">
              <b>{name}.</b> {text}
            </li>
          ))}
      </ul>
    </section>
  );
}
