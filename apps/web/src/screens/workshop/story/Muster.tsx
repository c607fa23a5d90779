import type { StorySummary } from '@sandtable/systems/files';
import type { VNode } from 'preact';

/** The crew at a glance, as the Story Phase changes it. */
export function Muster({
  summary: { tier, reputation, home, units, goals },
}: {
  summary: StorySummary;
}): VNode {
  return (
    <section class="sheet muster" aria-label="The crew">
      <header>
        <h2>The crew</h2>
        <p class="small-print">
          Tier {tier} · Reputation {reputation}
          {home && ` · ${home}`}
        </p>
      </header>
      <ul class="stack">
        {units.map(({ id, name, isAbsent, injuries, upgrades }) => (
          <li key={id}>
            <bdi class={isAbsent ? 'muted' : undefined}>{name}</bdi>{' '}
            {[...(isAbsent ? ['Absent'] : []), ...injuries].map((mark) => (
              <small key={mark} class="problem">
                {mark}{' '}
              </small>
            ))}
            {upgrades.map((mark, index) => (
              <small key={index}>{mark} </small>
            ))}
          </li>
        ))}
      </ul>
      <div class="stack">
        {goals.map(({ label, done, needed }) => (
          <label key={label} class="small-print">
            {label} <progress value={done} max={needed} /> {done}/{needed}
          </label>
        ))}
      </div>
    </section>
  );
}
