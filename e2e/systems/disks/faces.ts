import { CARDS, type Card } from '@sandtable/systems/disks';

// What to load the dice with. Bullets and jokers are coins.
export const [HIT, MISS] = [1, 2];
export const [DEAD, ALIVE] = [1, 2];

/** The faces that deal the defence these cards: Raven's first, and then the dearest unit's. */
export function dealing(...cards: Card[]): number[] {
  return cards.map((card, index) => {
    const deck = CARDS.filter((each) => !cards.slice(0, index).includes(each));
    return deck.indexOf(card) + 1;
  });
}
