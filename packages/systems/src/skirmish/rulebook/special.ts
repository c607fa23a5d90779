// Entries that are written from the rules' own records. Only our readings of them are kept here.
import type { Chapter, Passage, RuleEntry } from '@sandtable/engine';
import { convention, entry, house, inShort, prohibition, ruling } from '../../common/rule-paragraphs.ts';
import {
  type CRITICALS,
  type CriticalEffect,
  PERK_IDS,
  PERKS,
  type Perk,
  STAT_NAMES,
  type TRAITS,
  type Trait,
} from '../crew.ts';
import { describeKeyword } from '../keywords.ts';

const SHOVED =
  'It stops at the table’s edge, tall terrain or any base, and may end within 1″ of an enemy. In a blast the line still runs from the attacker.';

const READINGS: Partial<Record<Perk | Trait | CriticalEffect, Passage>> = {
  'atoms-glow': ruling(
    'Being immune to Radiation makes no difference. In a blast, any model hit is a target.',
  ),
  flight: ruling(
    'It must end clear of tall terrain, and still goes round enemy bases. ' +
      'While Engaged it takes no Movement Orders, and it gains no Bonus Die against an enemy that it already touched.',
  ),
  'fortune-finder': ruling('The Caps come whatever else it takes, and a 10 on this die leaves no Radiation.'),
  hardy: ruling(
    'That covers Suppress, a scenario’s effects and a failed Confusion Test. If it is Exhausted when it fails one, it must still flee.',
  ),
  'keep-up': ruling(
    'It is set down touching the Champion, where a move could end, even if it was Engaged. It may still follow Movement Orders afterwards.',
  ),
  'lucky-charm': ruling(
    'Any Ploy that spends the last token counts. Only the luckiest such model on the table tests.',
  ),
  medic: ruling('The friend may be Engaged. One Patch Up treats one model.'),
  mythical: ruling('If it fails a Confusion Test while Exhausted, nothing happens.'),
  offerings: ruling('The friend may be anywhere on the table.'),
  'personal-stash': ruling('It holds after the model has fallen, and two are no better than one.'),
  'power-armor': { origin: 'source', text: 'It is Burly, Hardy and Rad Resistant in one.' },
  'self-destruct': ruling(
    'This comes after all of an attack’s damage and before Confusion, and never injures.',
  ),
  sniper: ruling('It holds when the model supports, too. A partly hidden target is still not Wide Open.'),
  sprint: ruling('A Hurry is 2″ longer too.'),
  'stealth-boy': ruling('Each supporter must be near enough too. A blast hits it at any distance.'),
  'sticky-fingers': ruling('The second is a Common Chem, and may be the same as the first.'),
  survivalist: ruling(
    'Its owner chooses once the Hits and the Critical Effect are known. The friend takes all the Harm of both, ' +
      'and is never injured by it. Harm from Crackshot stays on the target.',
  ),
  toughness: ruling(
    'It keeps the Injuries that it had before the blow. It tests on the Endurance that it had against the attack, ' +
      'and a Critical Effect may still fell it afterwards.',
  ),
  'try-outs': ruling('The Strength counts for Unwieldy and Haul too.'),

  crackshot: ruling(
    'The attack needs a Hit, and this comes after its Critical Effect. In a blast, every model hit takes the Harm.',
  ),
  'big-swing': ruling('The longer Range counts for CQB and Storm too.'),
  overwhelm: ruling(
    'Sources differ. Here the die comes on top of the one for helping, even if the carrier touches other enemies.',
  ),
  irradiate: house(
    'Hit or miss, the token is set down for you: touching the target on the side away from the attacker, or on a blast’s point.',
  ),
  silenced: ruling('It may move whether it hit or not, once any Confusion is settled.'),
  'non-lethal': ruling('Any Damage gives 1 Harm. Its Critical Effects cannot injure either.'),
  pushback: ruling(SHOVED),
  haul: ruling(SHOVED),
  seize: ruling(
    'It works only on a target that the attacker touches, which is set down at the nearest place in contact.',
  ),
  tranquilize: ruling('A model that its own dice Incapacitate makes no wound roll in the Story Phase.'),
};

function readingOf(id: keyof typeof READINGS): Passage[] {
  const reading = READINGS[id];
  return reading ? [reading] : [];
}

function perkEntry(id: Perk): RuleEntry {
  const { name, effect, campaign, learn, ...hooks } = PERKS[id];
  const between = [campaign, learn && `a model with ${STAT_NAMES[learn.stat]} ${learn.least} can learn it`]
    .filter(Boolean)
    .join('; ');
  // With no hook it never takes effect in a game.
  const make = Object.keys(hooks).length === 0 ? convention : hooks.shotWithin ? prohibition : entry;
  return make(
    id,
    name,
    inShort(`A perk. ${effect}.`),
    `${effect}.${between && ` Between games: ${between}.`}`,
    ...readingOf(id),
  );
}

export const perks: Chapter = { title: 'Perks', entries: PERK_IDS.map(perkEntry) };

/** An entry for each trait or Critical Effect that has none among those `written`. */
export function keywordEntries(
  rules: typeof TRAITS | typeof CRITICALS,
  written: readonly RuleEntry[],
): RuleEntry[] {
  const ids = (Object.keys(rules) as (Trait | CriticalEffect)[]).filter(
    (id) => !written.some((each) => each.id === id),
  );
  const entries = ids.map((id) => {
    const { title, description } = describeKeyword(id);
    return entry(id, title, description.replace('Roll X:', 'Roll X dice:'), ...readingOf(id));
  });
  return [...written, ...entries];
}
