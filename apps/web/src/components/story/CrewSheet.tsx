import { count } from '@sandtable/engine';
import type { FileData, OpenSystem, PastGame, UnitStory } from '@sandtable/systems/files';
import { Skull } from 'lucide';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { showsPictures } from '../../library/pictures/images.ts';
import { loadSkin } from '../../systems/index.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';
import { Failure } from '../Failure.tsx';
import { CrewGames } from './CrewGames.tsx';
import { CrewRules } from './CrewRules.tsx';
import { CrewStanding } from './CrewStanding.tsx';
import { describeCareer, ModelCard } from './ModelCard.tsx';
import './CrewSheet.css';

interface Props {
  /** A file or a draft. Only the pictures that it holds itself are shown. */
  readonly force: FileData;
  readonly system: OpenSystem;
  /** It is the reader's, so its pictures show even if other players' are hidden. */
  readonly isOwn?: boolean;
}

function Fallen({ unit, game }: { unit: UnitStory; game: PastGame | undefined }): VNode {
  return (
    <li>
      <Icon of={Skull} />
      <div>
        <b dir="auto">{unit.name}</b>
        {game && (
          <p>
            Fell at <bdi>{game.location}</bdi>, against <bdi>{game.opponent}</bdi>
          </p>
        )}
        <p class="small-print">{[...describeCareer(unit), ...unit.upgrades].join(' · ')}</p>
      </div>
    </li>
  );
}

/** A force's whole story, under whatever heading its page gives it. */
export function CrewSheet({ force, system, isOwn }: Props): VNode | null {
  const { value, error } = useLoaded(() =>
    Promise.all([system.stories?.loadCampaign(), loadSkin(system.id)]),
  );
  const [campaign, skin] = value ?? [];
  const [summary, cards] = useMemo(
    () => [campaign?.summaryOf(force), campaign?.cardsOf(force)] as const,
    [campaign, force],
  );
  const { noun, unitNoun } = system.formats.force;
  if (!skin) return <Failure error={error} />;
  if (!summary || !cards) {
    return <p class="problem">This {noun} has a mistake in it, and cannot be shown until that is mended.</p>;
  }
  const games = system.stories?.gamesOf(force) ?? [];
  const absent = cards.units.filter(({ isAbsent }) => isAbsent).length;
  const hasPictures = isOwn || showsPictures().value;
  return (
    <div class="crew-sheet">
      <CrewStanding summary={summary} cards={cards} />
      <section aria-label="Roster">
        <header>
          <h2>Roster</h2>
          <p class="muted">
            {count(cards.units.length, unitNoun)}
            {absent > 0 && `, ${absent} Absent`}
          </p>
        </header>
        <ul class="model-cards">
          {cards.units.map((unit) => (
            <ModelCard
              key={unit.id}
              unit={unit}
              emblem={skin.emblemOf?.(unit.kind)}
              hasPicture={hasPictures}
            />
          ))}
        </ul>
      </section>
      {summary.fallen.length > 0 && (
        <section aria-label="The fallen">
          <header>
            <h2>The fallen</h2>
          </header>
          <ul class="crew-fallen">
            {summary.fallen.map((unit) => (
              <Fallen key={unit.id} unit={unit} game={games.find(({ id }) => id === unit.game)} />
            ))}
          </ul>
        </section>
      )}
      <CrewGames games={games} waiting={summary.waiting} />
      <CrewRules cards={cards} />
    </div>
  );
}
