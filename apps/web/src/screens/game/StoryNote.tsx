import type { Seat } from '@sandtable/engine';
import type { MatchView, StoryStanding } from '@sandtable/protocol';
import { loadSystem } from '@sandtable/systems/files';
import { BookMarked } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { pageUrl } from '../../browser/address.ts';
import { ErrorMessage } from '../../components/Page.tsx';
import { useFetched } from '../../components/useFetched.ts';
import { useNavigatingRequest } from '../../components/useNavigatingRequest.ts';
import type { GameController } from '../../controller/game-controller.ts';
import { announceChange } from '../../library/changes.ts';
import { addSaved } from '../../library/library.ts';
import { takeUpOldStories } from '../../library/old-stories.ts';
import { readyMadeForces } from '../../library/ready-made.ts';
import { adoptForce, getStory } from '../../transport/stories.ts';
import { Button } from '../../ui/Button.tsx';

/** Resolves with the new item's key. */
async function saveReadyMade({ scenario, seats }: MatchView, seat: Seat): Promise<string> {
  const system = await loadSystem(scenario.system);
  const draft = readyMadeForces(system).find(({ id }) => id === seats[seat].force)?.draft;
  if (!draft) throw new Error('It is no longer one of the ready-made forces.');
  return (await addSaved('force', { system: system.id, draft })).key;
}

interface KeepProps {
  readonly match: MatchView;
  readonly seat: Seat;
  onKept(standing: StoryStanding): void;
}

function KeepForce({ match, seat, onKept }: KeepProps): VNode {
  const { busy, error, submit } = useNavigatingRequest();
  /** So that a second try saves no second copy. */
  const key = useRef<string | undefined>(undefined);

  async function keep(): Promise<undefined> {
    // Another tab or device may have kept it already.
    const standing = await getStory(match.id);
    if (!standing.canKeep) return void onKept(standing);
    key.current ??= await saveReadyMade(match, seat);
    onKept(await adoptForce(match.id, key.current));
  }

  return (
    <>
      <Button
        look="story-note"
        icon={BookMarked}
        label="Keep this force, and begin its story"
        aria-disabled={busy}
        onClick={() => submit(keep)}
      />
      <ErrorMessage text={error ? `The force was not kept. ${error.message}` : undefined} />
    </>
  );
}

export interface StoryNoteProps {
  readonly controller: GameController;
  readonly seat: Seat;
  /** Is given the key of the saved force, if a Story Phase waits for it. */
  onPhase(key: string): void;
}

/** Says what a finished game has added to the story of the force that this seat played. */
export function StoryNote({ controller, seat, onPhase }: StoryNoteProps): VNode | null {
  const match = controller.match.value;
  const fetched = useFetched(() => takeUpOldStories().then(() => getStory(match.id)));
  const [kept, setKept] = useState<StoryStanding>();
  const { canKeep, isDue, force } = kept ?? fetched.value ?? {};
  // The server has changed the force, which another tab may be showing.
  useEffect(() => force && announceChange('force'), [force]);
  useEffect(() => {
    if (force?.hasPhase && !force.isInBin) onPhase(force.key);
  }, [force]);

  if (canKeep) return <KeepForce match={match} seat={seat} onKept={setKept} />;
  if (isDue)
    return <ErrorMessage text="This game is not in your story yet. The server will keep trying to add it." />;
  if (!force?.game) return null;
  const name = <bdi>{force.name}</bdi>;
  const { location, gains, isFriendly } = force.game;
  return (
    <p class="story-note" role="status">
      Added to the story of{' '}
      {force.isInBin ? <>{name} (in your bin)</> : <a href={pageUrl(`/force/${force.key}`)}>{name}</a>}, at{' '}
      <bdi>{location}</bdi>: {isFriendly ? 'a friendly, which leaves no mark' : gains || 'nothing gained'}.
    </p>
  );
}
