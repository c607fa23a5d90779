// A player is shown every offer, but the referee needs only the one that is taken. So offers can wait to be made.
import type { Reason } from '../core/constraint.ts';
import type { Offer } from './decision.ts';

/** An offer, some that are made only when they are wanted, or a list of any of these. */
export type Offers<O extends Offer> = O | LazyOffers<O> | readonly Offers<O>[];

class LazyOffers<O extends Offer> {
  readonly key: string;
  readonly barred: Reason | undefined;
  private readonly make: () => Offers<O>;
  private made: Offers<O> | undefined;

  constructor(key: string, make: () => Offers<O>, barred: Reason | undefined) {
    this.key = key;
    this.make = make;
    this.barred = barred;
  }

  get offers(): Offers<O> {
    this.made ??= this.make();
    return this.made;
  }
}

function isList<O extends Offer>(offers: Offers<O>): offers is readonly Offers<O>[] {
  return Array.isArray(offers);
}

/**
 * Offers whose ids all contain `key`, such as a verb or a piece's id. A search for any other id does not make them.
 * With a reason in `barred` they are all unavailable, so neither does a search for an available offer.
 */
export function keyedOffers<O extends Offer>(key: string, make: () => Offers<O>, barred?: Reason): Offers<O> {
  if (!barred) return new LazyOffers(key, make, undefined);
  const bar = (offer: O): O => (offer.unavailable ? offer : { ...offer, unavailable: barred });
  return new LazyOffers(key, () => mapOffers(make(), bar), barred);
}

/** Offers whose ids have nothing in common. A search by id makes them last. */
export function lazyOffers<O extends Offer>(make: () => Offers<O>): Offers<O> {
  return keyedOffers('', make);
}

/** The same offers, each changed as it is made. `change` must keep its id, and may not make it available. */
export function mapOffers<O extends Offer>(offers: Offers<O>, change: (offer: O) => O): Offers<O> {
  if (isList(offers)) return offers.map((each) => mapOffers(each, change));
  if (!(offers instanceof LazyOffers)) return change(offers);
  return new LazyOffers(offers.key, () => mapOffers(offers.offers, change), offers.barred);
}

/** Every offer, in order. It throws if a key is wrong, since that offer could be seen but never taken. */
export function listOffers<O extends Offer>(all: Offers<O>): O[] {
  const list: O[] = [];
  function add(offers: Offers<O>): void {
    if (isList(offers)) for (const each of offers) add(each);
    else if (offers instanceof LazyOffers) {
      const start = list.length;
      add(offers.offers);
      const stray = list.slice(start).find(({ id }) => !id.includes(offers.key));
      if (stray) throw new Error(`The offer ${stray.id} is listed under the key ${offers.key}`);
    } else list.push(offers);
  }
  add(all);
  return list;
}

export function findOffer<O extends Offer>(all: Offers<O>, id: string): O | undefined {
  const pending = [all];
  function search(offers: Offers<O>): O | undefined {
    if (isList(offers)) {
      for (const each of offers) {
        const found = search(each);
        if (found) return found;
      }
    } else if (!(offers instanceof LazyOffers)) return offers.id === id ? offers : undefined;
    else if (offers.key === '') pending.push(offers);
    else if (id.includes(offers.key)) return search(offers.offers);
    return undefined;
  }
  for (const offers of pending) {
    const found = search(offers instanceof LazyOffers ? offers.offers : offers);
    if (found) return found;
  }
  return undefined;
}

/** The first available offer that passes a test. None after it is made. */
export function findAvailable<O extends Offer>(
  offers: Offers<O>,
  test: (offer: O) => boolean = () => true,
): O | undefined {
  if (offers instanceof LazyOffers) return offers.barred ? undefined : findAvailable(offers.offers, test);
  if (!isList(offers)) return !offers.unavailable && test(offers) ? offers : undefined;
  for (const each of offers) {
    const found = findAvailable(each, test);
    if (found) return found;
  }
  return undefined;
}

export function listAvailable<O extends Offer>(offers: Offers<O>): O[] {
  const list: O[] = [];
  findAvailable(offers, (offer) => {
    list.push(offer);
    return false;
  });
  return list;
}
