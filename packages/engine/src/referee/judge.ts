import { type Command, malformed, type UncheckedCommand } from '../core/command.ts';
import type { Reason } from '../core/constraint.ts';
import { kindOf } from '../inputs/registry.ts';
import type { Offer } from './decision.ts';
import { findOffer, type Offers } from './offers.ts';

export function checkOptions(offer: Offer, command: UncheckedCommand): Reason | undefined {
  const chosen = command.options ?? [];
  if (new Set(chosen).size < chosen.length) return malformed('An extra can be used only once');
  for (const id of chosen) {
    const option = offer.options?.find((candidate) => candidate.id === id);
    const reason = option ? option.unavailable(command.target) : malformed('That extra is not on offer');
    if (reason) return reason;
  }
  return undefined;
}

type Verdict<O> =
  | { readonly offer: O; readonly command: Command; readonly refusal?: undefined }
  | { readonly refusal: Reason };

/** The one definition of a legal command, for the referee, the preview and the bots. */
export function judge<O extends Offer>(
  { offers }: { readonly offers: Offers<O> },
  unchecked: UncheckedCommand,
): Verdict<O> {
  const offer = findOffer(offers, unchecked.offer);
  if (!offer) return { refusal: malformed('That is not on offer now') };
  const broken =
    offer.unavailable ?? kindOf(offer.input).check(offer.input, unchecked) ?? checkOptions(offer, unchecked);
  if (broken) return { refusal: broken };
  // It has the fields that its input asks for, and the rules read no others.
  const command = unchecked as Command;
  const refusal = offer.check?.(command);
  return refusal ? { refusal } : { offer, command };
}
