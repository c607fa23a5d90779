/** In the order that they act. */
export const CARDS = ['K', 'Q', 'J', '10', '9', '8', '7', '6', '5', '4', '3', '2', 'A'] as const;
export type Card = (typeof CARDS)[number];

const NAMES: Partial<Record<Card, string>> = {
  K: 'a King',
  Q: 'a Queen',
  J: 'a Jack',
  '8': 'an 8',
  A: 'an Ace',
};

/** "a King", "an 8". */
export function nameCard(card: Card): string {
  return NAMES[card] ?? `a ${card}`;
}
