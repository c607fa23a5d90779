import type { Profile } from '@sandtable/systems/regiments';

/** What a unit's figures wear and wield. It follows from their rules, so that armies which fight differently look it. */
export interface Kit {
  readonly headgear: 'hood' | 'horns' | 'plume' | 'helm';
  readonly hasAxe: boolean;
}

function headgearOf({ special }: Profile): Kit['headgear'] {
  if (special.pathfinder || special.stealthy) return 'hood';
  if (special.vicious || special.brutal) return 'horns';
  return special.elite ? 'plume' : 'helm';
}

export function kitOf(profile: Profile): Kit {
  return { headgear: headgearOf(profile), hasAxe: !!profile.special['crushing-strength'] };
}
