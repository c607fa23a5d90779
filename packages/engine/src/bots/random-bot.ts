import { anyByRule, anyOf } from '../core/random.ts';
import { kindOf } from '../inputs/registry.ts';
import { judge } from '../referee/judge.ts';
import type { Bot } from './bot.ts';

const ATTEMPTS = 12;

/** Plays any system, badly. It favours the places that matter, so that rare rules get exercised. */
export const randomBot: Bot = ({ randomBotWeights: weights }, { table }, decision, random) => {
  const available = decision.offers.filter((offer) => !offer.unavailable);
  for (let attempt = 0; attempt < ATTEMPTS; attempt += 1) {
    const offer = anyOf(anyByRule(available, { weights, random }), random);
    if (!offer) continue;
    const { id, input, options = [] } = offer;
    const command = { offer: id, ...kindOf(input).sample(input, { table, options, weights, random }) };
    if (!judge(decision, command).refusal) return command;
  }
  return decision.fallback;
};
