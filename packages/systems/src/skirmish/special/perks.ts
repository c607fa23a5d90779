import type { ModelRule } from './hooks.ts';
import type { Stat } from './terms.ts';

export interface PerkRule extends ModelRule {
  /** What it does between games, in words. The rules in `campaign/` apply it. */
  readonly campaign?: string;
  /** The stat that a model needs to learn it. Without one, a model has it from the start or never. */
  readonly learn?: { readonly stat: Stat; readonly least: number };
}

const RECORDS = {
  'all-the-toys': {
    name: 'All the Toys',
    effect: 'Nothing in a game',
    campaign: 'Parts pay for its Upgrades, in place of Experience',
  },
  'atoms-glow': {
    name: 'Atom’s Glow',
    effect: 'It attacks with +1 Luck when Radiation lies within 3″ of it or of its target',
    inAttack: ({ isNearRadiation }) => isNearRadiation() && { L: 1 },
  },
  beast: {
    name: 'Beast',
    effect: 'A scenario may bar it from using a marker',
    campaign: 'it cannot become the Leader, or learn a perk',
  },
  'big-leagues': {
    name: 'Big Leagues',
    effect: 'It brawls with +1 Luck',
    learn: { stat: 'S', least: 4 },
    inAttack: ({ type }) => type === 'melee' && { L: 1 },
  },
  burly: { name: 'Burly', effect: 'It holds 4 Harm, not 3', mostHarm: 4 },
  disposable: { name: 'Disposable', effect: 'Nobody is Confused when it falls', causesNoConfusion: true },
  flight: {
    name: 'Flight',
    effect: 'It moves over terrain and as near to enemies as it likes, and can Get Moving when Engaged',
    flies: true,
  },
  'fortune-finder': {
    name: 'Fortune Finder',
    effect: 'Its Rummage also gains a die of Caps',
    learn: { stat: 'L', least: 2 },
    capsDice: 1,
  },
  gunslinger: {
    name: 'Gunslinger',
    effect: 'Its Pistols have +4″ Range',
    learn: { stat: 'A', least: 5 },
    range: { pistol: 4 },
  },
  hardy: { name: 'Hardy', effect: 'No effect can impose Fatigue on it', immuneTo: ['fatigue'] },
  inspirational: {
    name: 'Inspirational',
    effect: 'Its Control Area reaches 2″ further',
    learn: { stat: 'C', least: 4 },
    controlArea: 2,
  },
  'keep-up': {
    name: 'Keep Up',
    effect: 'It may follow a friendly Champion that moves out of contact with it, for no Fatigue',
    followsChampions: true,
  },
  'lucky-charm': {
    name: 'Lucky Charm',
    effect: 'It tests 4L as its crew’s last Ploy Token is spent, and a pass wins the token back',
    learn: { stat: 'L', least: 3 },
    regainsPloy: 4,
  },
  machine: {
    name: 'Machine',
    effect:
      'It is never Confused and Confuses nobody. Chems, Poison, Tranquilize and Radiation do nothing to it',
    immuneTo: ['confusion', 'chems', 'poison', 'tranquilize', 'radiation'],
    causesNoConfusion: true,
  },
  medic: {
    name: 'Medic',
    effect: 'It can Patch Up a friend within 1″ as well as itself, and removes up to 3 Harm',
    campaign: 'Recuperate Tests have one more die',
    learn: { stat: 'I', least: 6 },
    patchUp: { harm: 3, reach: 1 },
  },
  mythical: {
    name: 'Mythical',
    effect: 'It begins each Round with 2 Fatigue, and never flees',
    roundFatigue: 2,
    takesOfferings: true,
    immuneTo: ['fleeing'],
  },
  offerings: {
    name: 'Offerings',
    effect: 'In place of what it finds by Rummaging, a Mythical friend may recover 1 Fatigue',
    makesOfferings: true,
  },
  'personal-stash': {
    name: 'Personal Stash',
    effect: 'Its crew finds Common Chems at 3 less than their cost',
    campaign: 'the crew buys them for 3 less too, unless this model is Absent',
    discount: 3,
  },
  'power-armor': {
    name: 'Power Armor',
    effect: 'It holds 4 Harm, ignores Radiation, and has no Fatigue imposed on it',
    mostHarm: 4,
    immuneTo: ['fatigue', 'radiation'],
  },
  programmed: {
    name: 'Programmed',
    effect: 'Nothing in a game',
    campaign: 'it cannot become the Leader, train, or learn a perk',
  },
  'rad-resistant': {
    name: 'Rad Resistant',
    effect: 'Radiation does nothing to it',
    learn: { stat: 'E', least: 4 },
    immuneTo: ['radiation'],
  },
  rifleman: {
    name: 'Rifleman',
    effect: 'It fires a Rifle with +1 Luck',
    learn: { stat: 'P', least: 6 },
    inAttack: ({ type }) => type === 'rifle' && { L: 1 },
  },
  'self-destruct': {
    name: 'Self-Destruct',
    effect: 'As it falls, it deals 1 Harm to friends and enemies within 3″',
    bursts: 3,
  },
  'sic-em': { name: 'Sic ’Em', effect: 'Movement Orders reach it anywhere', hearsAllOrders: true },
  sniper: {
    name: 'Sniper',
    effect: 'No target is Obscured from its Rifle, so nobody can block',
    learn: { stat: 'P', least: 4 },
    neverObscured: 'rifle',
  },
  spotter: {
    name: 'Spotter',
    effect: 'A friend that Rummages in its Control Area may roll one of the dice again',
    learn: { stat: 'P', least: 4 },
    spots: true,
  },
  sprint: {
    name: 'Sprint',
    effect: 'It goes 2″ further when it Gets Moving or follows Movement Orders',
    learn: { stat: 'A', least: 3 },
    pace: 2,
  },
  'stealth-boy': {
    name: 'Stealth Boy',
    effect: 'To shoot at it, an enemy must be no more inches away than its own Perception',
    shotWithin: 'P',
  },
  'sticky-fingers': {
    name: 'Sticky Fingers',
    effect: 'When it finds a Chem, it takes another that the same dice could pay for',
    secondChem: true,
  },
  survivalist: {
    name: 'Survivalist',
    effect: 'A friend within 3″ that has no Harm may take an attack’s Harm for it',
    passesHarm: 3,
  },
  toughness: {
    name: 'Toughness',
    effect: 'The first time that it would fall, it tests 2E. A pass leaves it standing, at full Harm',
    learn: { stat: 'E', least: 6 },
    lastStand: true,
  },
  'try-outs': {
    name: 'Try Outs',
    effect: 'It attacks with +2 Strength and +2 Agility if it can see its Leader',
    inAttack: ({ seesLeader }) => seesLeader() && { S: 2, A: 2 },
  },
} satisfies Record<string, PerkRule>;

export type Perk = keyof typeof RECORDS;
/** Keyed by rule id. */
export const PERKS: Readonly<Record<Perk, PerkRule>> = RECORDS;
export const PERK_IDS = Object.keys(PERKS) as Perk[];

/** All that a perk does, for a card. */
export function describePerk(perk: Perk): string {
  const { effect, campaign } = PERKS[perk];
  return `${effect}.${campaign ? ` Between games: ${campaign}.` : ''}`;
}
