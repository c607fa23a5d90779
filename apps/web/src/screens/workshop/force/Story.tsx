import type { PastGame } from '@sandtable/systems/files';
import type { VNode } from 'preact';
import { capitalised } from '../../../ui/capitalise.ts';
import type { Binding } from './form/binding.ts';
import { Fields } from './form/Fields.tsx';

/** What a force has won, which its player may spend, and the games that it won it in. */
export function Story({ binding, games }: { binding: Binding; games: readonly PastGame[] }): VNode {
  return (
    <section class="sheet story" aria-label="Story">
      <div>
        <h2>Story</h2>
        <p class="muted">
          Each game that it finishes is added here, and its Story Phase does the sums. You can change any of
          it.
        </p>
      </div>
      <Fields binding={binding} />
      {games.length > 0 && (
        <ol class="story-games" aria-label="Games">
          {games.toReversed().map(({ id, date, scenario, location, opponent, result, score, gains }) => (
            <li key={id}>
              <b>
                {capitalised(result)} {score.join('–')}
              </b>
              <span>
                <bdi>{scenario}</bdi> at <bdi>{location}</bdi>, against <bdi>{opponent}</bdi>
                <small class="muted">{capitalised(gains) || 'Nothing gained'}</small>
              </span>
              <time class="muted">{date}</time>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
