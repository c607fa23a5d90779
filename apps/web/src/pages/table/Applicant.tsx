import type { VNode } from 'preact';
import { PicturesSwitch } from '../../pictures/PicturesSwitch.tsx';
import { TheirForce, unevenness } from '../parts/ForceSheet.tsx';
import type { GameKit } from '../parts/kit.ts';
import { Problem } from '../parts/Page.tsx';

interface Props {
  readonly kit: GameKit;
  readonly game: string;
  onAnswer(applicant: string, agrees: boolean): void;
}

/** A guest's own list, which the host sees before the game begins. */
export function Applicant({ kit, game, onAnswer }: Props): VNode | null {
  if (!kit.applicant) return null;
  const { id, name, force } = kit.applicant;
  return (
    <section class="sheet applicant" aria-label="A guest’s list">
      <p role="alert">
        <b>
          <bdi>{name || 'Your guest'}</bdi> would like to play with this force.
        </b>
      </p>
      <div class="button-row">
        <button type="button" class="button large primary" onClick={() => onAnswer(id, true)}>
          Accept and start
        </button>
        <button type="button" class="button large" onClick={() => onAnswer(id, false)}>
          Ask for another
        </button>
      </div>
      <Problem text={unevenness(kit.fielded[0], force)} />
      <TheirForce whose="Their force" kit={kit} force={force} game={game} />
      {force.pictures && <PicturesSwitch />}
    </section>
  );
}
