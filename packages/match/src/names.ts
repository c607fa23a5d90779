import type { Lobby, SeatSetup } from './lobby-state.ts';
import { isHeldBy } from './match.ts';

/** Takes the name off the seat that was first given to this hash. With no such name, it is the same lobby. */
export function withoutName(lobby: Lobby, originalHash: string): Lobby {
  const isNamed = (setup: SeatSetup): boolean => setup.name !== '' && isHeldBy(setup, originalHash);
  const blank = <Setup extends SeatSetup>(setup: Setup): Setup =>
    isNamed(setup) ? { ...setup, name: '' } : setup;
  const { chairs, applicant } = lobby;
  if (!chairs.some(isNamed) && !(applicant && isNamed(applicant))) return lobby;
  return {
    ...lobby,
    chairs: [blank(chairs[0]), blank(chairs[1])],
    ...(applicant && { applicant: blank(applicant) }),
  };
}
