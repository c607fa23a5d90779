import { count } from '@sandtable/engine';
import type { ForceCards, Holding, StorySummary } from '@sandtable/systems/files';
import { Check, House } from 'lucide';
import type { VNode } from 'preact';
import { RuleList, RuleNotes } from '../../systems/panels/RuleNotes.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Figures } from './Figures.tsx';

interface Props {
  readonly summary: StorySummary;
  readonly cards: ForceCards;
}

function Goals({ summary: { goals, tier }, cards }: Props): VNode {
  return (
    <section class="crew-panel" aria-label="Goals">
      <h2>Goals of Tier {tier}</h2>
      <ul class="crew-goals">
        {goals.map(({ label, done, needed }) => (
          <li key={label} class={done === needed ? 'met' : undefined}>
            <span>{label}</span>
            <b>
              {done === needed && <Icon of={Check} />} {done} of {needed}
            </b>
            <span class="crew-bar" style={{ '--share': done / needed }} />
          </li>
        ))}
      </ul>
      <p class="small-print">{cards.prospect}</p>
    </section>
  );
}

function Turf({ summary: { home, control, scouting }, cards }: Props): VNode {
  const named = [...(home ? [home] : []), ...[...control, ...scouting].map(({ location }) => location)];
  const keyOf = (location: string): string => location.toLowerCase();
  const places = named.filter((place, index) => named.map(keyOf).indexOf(keyOf(place)) === index);
  const at = (holdings: readonly Holding[], place: string): number | string =>
    holdings.find(({ location }) => keyOf(location) === keyOf(place))?.points ?? '–';
  const held = control.reduce((total, { points }) => total + points, 0);
  return (
    <section class="crew-panel" aria-label="Turf">
      <h2>Turf</h2>
      {places.length > 0 && (
        <table class="crew-turf">
          <thead>
            <tr>
              <th scope="col">Location</th>
              <th scope="col">Control</th>
              <th scope="col">Scouting Points</th>
            </tr>
          </thead>
          <tbody>
            {places.map((place) => (
              <tr key={place}>
                <th scope="row">
                  <bdi>{place}</bdi>{' '}
                  {place === home && (
                    <small>
                      <Icon of={House} /> Home Turf
                    </small>
                  )}
                </th>
                <td>{at(control, place)}</td>
                <td>{at(scouting, place)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="small-print">
        {home
          ? `It has ${held} Control, and may hold ${cards.mostControl} at this Tier.`
          : 'It has no Home Turf yet. It picks one in its first Story Phase.'}
      </p>
    </section>
  );
}

/** What a force has as a whole. */
export function CrewStanding(props: Props): VNode {
  const { tier, reputation, caps, parts, experience } = props.summary;
  const { supplies, notes, extraActions } = props.cards;
  const figures = { Tier: tier, Reputation: reputation, Caps: caps, Parts: parts, Experience: experience };
  return (
    <div class="crew-standing">
      <section class="crew-panel" aria-label="Standing">
        <Figures of={figures} />
        {extraActions > 0 && <p class="muted">{count(extraActions, 'extra Story Action')} to spend</p>}
        <RuleList of={supplies} label={<span class="muted">Carries</span>} />
        <RuleNotes of={notes} />
      </section>
      <Goals {...props} />
      <Turf {...props} />
    </div>
  );
}
