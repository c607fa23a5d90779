// Tells the server of the seats in which saved forces played under 0.1.0, so that it credits what that version had not.
import type { Force } from '@sandtable/engine';
import { forgetOldStorySeat, type OldStorySeat, oldStorySeats } from '../../storage/old-story-seats.ts';
import { getSetup } from '../../transport/api.ts';
import { hasStatus } from '../../transport/call.ts';
import { claimSeats } from '../../transport/claim-seats.ts';
import { adoptForce } from '../../transport/stories.ts';
import { announceChange } from '../changes.ts';
import { isCopyId } from '../copy-id.ts';
import type { Stored } from '../items.ts';
import { listStored } from '../library.ts';
import { hasEntries, oldDatabase } from './databases.ts';
import { takeUpLeftOvers } from './left-overs.ts';
import { saveAll } from './outbox.ts';

/** Another device may have put a different force in the seat, and 0.1.0's copies do not say where they are from. */
function isPlayedBy(played: Force, seat: OldStorySeat, { contents, savedAt }: Stored): boolean {
  if (isCopyId(played.id)) return false;
  // A ready-made force that was kept after its game has `isTold` set, one way or the other.
  if (!played.custom) return seat.isTold !== undefined;
  return savedAt !== seat.savedAt || String(Object(contents).draft?.name).trim() === played.name;
}

/** False if it must be tried again later. */
async function move(seat: OldStorySeat, item: Stored | undefined, told: readonly string[]): Promise<boolean> {
  // A force that is nowhere was deleted. One that is still in the old library may yet come.
  if (!item) return !(await hasEntries(oldDatabase('force')));
  if (item.version === null) return false;
  try {
    const played = (await getSetup(seat.game)).fielded[seat.seat];
    if (played && isPlayedBy(played, seat, item))
      await adoptForce(seat.game, item.key, { secret: seat.secret, told });
    return true;
  } catch (error) {
    return hasStatus(error, 403, 409);
  }
}

/** A secret holds a game and its rematches. They are forgotten together, since each request needs to know which were told. */
export async function moveStorySeats(): Promise<void> {
  await takeUpLeftOvers();
  await saveAll();
  await claimSeats();
  const [seats, forces] = [oldStorySeats(), await listStored('force')];
  for (const secret of new Set(seats.map((seat) => seat.secret))) {
    const series = seats.filter((seat) => seat.secret === secret);
    const told = series.filter(({ isTold }) => isTold).map(({ game }) => game);
    const moved: boolean[] = [];
    for (const seat of series)
      moved.push(
        await move(
          seat,
          forces.find(({ key }) => key === seat.key),
          told,
        ),
      );
    if (moved.every(Boolean)) series.forEach(forgetOldStorySeat);
  }
  announceChange('force');
}
