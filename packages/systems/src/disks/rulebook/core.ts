import type { Chapter } from '@sandtable/engine';
import { convention, entry, house, inShort, prohibition, ruling } from '../../common/rule-paragraphs.ts';
import { ABILITIES } from '../outfit.ts';

export const turn: Chapter = {
  title: 'A turn',
  entries: [
    convention(
      'units',
      'Units',
      'A unit is a disk, 1.75″ across or, if it is large, 2.5″. It has a cost, Initiative, Pace, ' +
        'Shootin’, Brawlin’, Vitality and Influence. Bullets and jokers are thrown as coins, and a joker ' +
        'has a dead face.',
      house('Every outfit, and all its numbers, are our own.'),
    ),
    entry(
      'turn',
      'The phases',
      'A turn is Deal, Action, Brawl, Control (or whatever the scenario puts in its place) and Recruit.',
    ),
    entry(
      'deal',
      'Deal',
      inShort('Give each unit a card: Kings act first, and Aces last. A unit with no card does not act.'),
      'Each side has 13 cards, Ace to King. You lay yours on your units, face up. Then the defence’s are ' +
        'shuffled and laid face up, one to a unit. A unit with no card does not act.',
      ruling('If the defence has more units than cards, the dearest have them.'),
    ),
    entry(
      'boot',
      'Action',
      inShort(
        'When its card comes up, a unit boots: it acts once, to move, shoot, move and shoot, or use an ability.',
      ),
      'Kings act first, then on down to the 2s, and Aces last.',
      ruling('Between equal cards the higher Initiative acts first, and then the attacker.'),
      house(
        'When its card comes up a unit boots, once: to move, shoot, move and then shoot, use an ability, or wait.',
      ),
    ),
    entry('wait', 'Waiting', house('A unit may boot and do nothing.')),
    entry(
      'recruit',
      'Recruit',
      inShort(
        'Spend your production on units from your gang stack, and set them down in your Home. It cannot be saved.',
      ),
      house('Production buys units from the gang stack, and is not saved. The dead do not return.'),
      ruling(
        'You set recruits down in your Home or, when that is full, touching it, and never on another disk.',
      ),
    ),
  ],
};

export const moving: Chapter = {
  title: 'Moving',
  entries: [
    entry(
      'flip',
      'Flipping',
      inShort(
        'A disk moves by flipping over its edge: its own width each time, and up to as many times as its Pace.',
      ),
      'A disk moves by turning over its own edge, so each flip takes it exactly its own width, in any ' +
        'direction. It flips as many times as its Pace, at most, and stays wholly on the table.',
      house('It may pass over a friend, but not end on one.'),
    ),
    convention(
      'deeds',
      'Deeds',
      'A Deed is 4″ by 2.25″, and lies with its Building or its Terrain face up.',
      ruling(
        'A unit is in a Deed when its centre is. A Home counts as a Building for moving and for the scripts. A Deed with no room is skipped when placing.',
      ),
    ),
    entry(
      'buildings',
      'Buildings',
      inShort(
        'A unit that enters a Building stops there, and one that starts in a Building flips only once.',
      ),
      'A unit that starts in a Building flips only once.',
      ruling('One that enters a Building stops there.'),
    ),
    entry(
      'pin',
      'Pinning',
      inShort(
        'A disk that lands on an enemy pins it. Neither can act, and they brawl every turn until one dies.',
      ),
      'A disk that lands on an enemy stops and pins it, or the nearest if it lands on several.',
      house('A unit that is pinned or pinning cannot boot.'),
      ruling('Its card passes it by. A pin lasts until one of the two dies, and begins only with a landing.'),
    ),
  ],
};

function describeDamage(ofSpirits: number): string {
  return ofSpirits > 1 ? `1 damage, or ${ofSpirits} from Raven and his spirits` : '1 damage';
}

export const fighting = (jokerDamage: number): Chapter => ({
  title: 'Fighting',
  entries: [
    entry(
      'shoot',
      'Shooting',
      inShort(
        'Throw the bullets at a target in sight and in range. Each brass hit is 1 damage, and each silver one 2.',
      ),
      house(
        'The target must be in sight, within range and in no brawl. Throw the bullets: each brass one ' +
          'that hits is 1 damage, and each silver one 2. A penalty takes bullets away, brass first, but ' +
          'never the last.',
      ),
    ),
    prohibition(
      'sight',
      'Sight',
      inShort(
        'Buildings and Homes block sight through them, but not into or out of them. Units do not block it.',
      ),
      house(
        'It runs from centre to centre. Buildings and Homes block sight through them, but not into or out of them. Units do not block it.',
      ),
    ),
    entry(
      'cover',
      'Cover',
      inShort('Soft cover takes one bullet from a shot. Hard cover, such as a Building, takes two.'),
      house(
        'Soft cover takes one bullet, and hard cover two. Buildings and Homes are hard cover; a Terrain is open, soft or hard.',
      ),
      ruling(
        'A target has the best cover that it is in or that the shot crosses. The Deed that the shooter is in gives none.',
      ),
    ),
    entry(
      'move-and-shoot',
      'Moving and shooting',
      'A unit that has moved throws one bullet fewer.',
      ruling('The move comes first, and a unit that pins cannot shoot.'),
    ),
    entry(
      'quickdraw',
      'Quickdraw',
      house(
        'An attacker that is about to be shot, and has a card that it has not used, may boot to shoot first with one bullet fewer.',
      ),
      'Defenders never Quickdraw.',
      ruling('It shoots at the unit that is aiming at it, and needs sight and range as usual.'),
    ),
    entry(
      'brawl',
      'Brawling',
      inShort(
        `Both units in a pin throw a joker for each Brawlin’. Each dead one is ${describeDamage(jokerDamage)}.`,
      ),
      house(
        'Each pinning pair fights, from the top of a stack down. Both throw as many jokers as their ' +
          `Brawlin’, and at least one, at the same time. Each dead one is ${describeDamage(jokerDamage)}. Survivors stay locked.`,
      ),
    ),
    entry('damage', 'Damage', house('Damage equal to its Vitality kills a unit.')),
    entry(
      'jolt',
      'Jolt',
      house(
        `Jolt 3 throws three jokers, and whatever the cover, each dead one is ${describeDamage(jokerDamage)}.`,
      ),
    ),
    entry(
      'gadget-check',
      'Gadgets',
      house(
        'Before a gadget fires, throw two jokers: if both are dead it fails, and deals 1 damage to its user.',
      ),
    ),
  ],
});

export const abilities: Chapter = {
  title: 'Abilities',
  entries: Object.entries(ABILITIES).map(([id, { name, effect }]) =>
    entry(
      id,
      name,
      house(`${effect}.`),
      ...(id === 'dynamite' ? [ruling('It needs no sight, and its target may be in a brawl.')] : []),
    ),
  ),
};
