// A step's choices, with what each does.
import { count, type Refusal } from '@sandtable/engine';
import type { Answer, Choice, Roller, Step } from '../../files/campaign.ts';
import type { Phase } from '../files/story-file.ts';
import { refuse, type StoryCrew } from './crew.ts';

export interface Option extends Choice {
  /** Its cost as a number. */
  readonly price?: number;
  /** Only its cost makes it unavailable. */
  readonly isDear?: boolean;
  take(dice: Roller, name?: string): void;
}

export interface Question {
  readonly title: string;
  readonly prompt: string;
  readonly options: readonly Option[];
}

export function isOpen({ unavailable }: Option): boolean {
  return !unavailable;
}

export type Currency = 'caps' | 'parts' | 'experience';

export function describeAmount(currency: Currency, amount: number): string {
  return currency === 'experience'
    ? `${amount} Experience`
    : count(amount, currency === 'caps' ? 'Cap' : 'Part');
}

/** An option's cost. If it is `barred`, that reason comes before any want of funds. */
export function priced(
  { story }: StoryCrew,
  currency: Currency,
  price: number,
  barred?: string | false,
): Pick<Option, 'price' | 'isDear' | 'cost' | 'unavailable'> {
  const cost = describeAmount(currency, price);
  const isDear = !barred && story[currency] < price;
  return {
    price,
    isDear,
    cost,
    unavailable: barred || (isDear ? `It costs ${cost}, and the crew has ${story[currency]}` : undefined),
  };
}

export function stepFrom(id: string, turn: number, { title, prompt, options }: Question): Step {
  return {
    id,
    turn,
    title,
    prompt,
    choices: options.map(({ take: _take, price: _price, isDear: _isDear, ...choice }) => choice),
  };
}

export function optionFor({ options }: Question, turn: number, answer: Answer): Option | Refusal {
  if (answer.turn !== turn) return refuse('stale', 'That choice was for another step');
  const option = options.find(({ id }) => id === answer.choice);
  if (!option) return refuse('story-phase', 'That is not one of the choices');
  return option.unavailable ? refuse('story-phase', option.unavailable) : option;
}

/** An option that only leads to another step of the Story Phase. */
export function moveOn(phase: Phase, step: Phase['step'], choice: Choice): Option {
  return {
    role: 'finish',
    ...choice,
    take() {
      phase.step = step;
    },
  };
}
