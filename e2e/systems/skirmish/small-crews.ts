import type { Crew, Profile, Weapon } from '@sandtable/systems/skirmish';

const plain = { traits: {}, criticals: {} };
const RIFLE: Weapon = { ...plain, name: 'Rifle', type: 'rifle', range: 18, dice: 3, stat: 'P' };
const CLUB: Weapon = { ...plain, name: 'Club', type: 'melee', range: 0, dice: 3, stat: 'S' };

function pair(name: string, leader: string, grunt: string, weapon: Weapon): Crew {
  const stats = { S: 5, P: 5, E: 4, C: 5, I: 5, A: 5, L: 1 };
  const models: Profile[] = [
    { name: leader, rank: 'leader', rating: 45, health: 3, stats, weapons: [weapon] },
    { name: grunt, rank: 'grunt', rating: 20, health: 1, stats: { ...stats, E: 2 }, weapons: [weapon] },
  ];
  return { id: name.toLowerCase(), name, summary: `${leader} and ${grunt}.`, tier: 2, chems: [], models };
}

/** Two models each keep a game short. The first crew is the default, so choosing another is seen to work. */
export const SMALL_CREWS = {
  skirmish: [
    pair('Strays', 'Elder', 'Pup', RIFLE),
    pair('Herders', 'Boss', 'Hand', RIFLE),
    pair('Raiders', 'Chief', 'Thug', CLUB),
  ],
};
