import type { Profile } from '@sandtable/systems/regiments';

/** What a unit's figures wear and wield. It depends on their special rules, so that different armies look different. */
export interface Equipment {
  readonly headgear: 'hood' | 'horns' | 'plume' | 'helm';
  readonly hasAxe: boolean;
}

function headgearOf({ special }: Profile): Equipment['headgear'] {
  if (special.pathfinder || special.stealthy) return 'hood';
  if (special.vicious || special.brutal) return 'horns';
  return special.elite ? 'plume' : 'helm';
}

export function equipmentOf(profile: Profile): Equipment {
  return { headgear: headgearOf(profile), hasAxe: !!profile.special['crushing-strength'] };
}
