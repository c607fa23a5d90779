// What a whole crew holds. A correction names a piece, so these are listed with each of its models.
import type { GameState, Seat } from '@sandtable/engine';
import type { SettableAttribute } from '@sandtable/engine/by-hand';
import { castDraft, type Draft } from 'immer';
import { CHEM_IDS, CHEMS } from '../special/chems.ts';
import type { SkirmishState, Stash } from '../state.ts';

const PREFIX = 'stash.';
const MOST = 9;

export function isOfStash(attribute: string): boolean {
  return attribute.startsWith(PREFIX);
}

export function stashAttributes({ stashes }: SkirmishState, seat: Seat): SettableAttribute[] {
  const { chems, ployTokens, scoutingPoints } = stashes[seat];
  const stashIn = (state: GameState): Draft<Stash> => castDraft((state as SkirmishState).stashes[seat]);
  const held = (id: string, name: string, value: number): Omit<SettableAttribute, 'set'> => ({
    id: PREFIX + id,
    name: `${name} in the crew`,
    heading: 'Its crew’s Ploy Tokens and Chems',
    value,
    least: 0,
    most: Math.max(MOST, value),
  });
  const scouting: SettableAttribute = {
    ...held('scoutingPoints', 'Scouting Points', scoutingPoints ?? 0),
    set(_, value, state) {
      stashIn(state).scoutingPoints = value;
    },
  };
  return [
    {
      ...held('ployTokens', 'Ploy Tokens', ployTokens),
      set(_, value, state) {
        stashIn(state).ployTokens = value;
      },
    },
    ...(scoutingPoints === undefined ? [] : [scouting]),
    ...CHEM_IDS.map((chem): SettableAttribute => {
      const others = chems.filter((each) => each !== chem);
      return {
        ...held(`chems.${chem}`, CHEMS[chem].name, chems.length - others.length),
        set(_, doses, state) {
          stashIn(state).chems = [...others, ...Array(doses).fill(chem)];
        },
      };
    }),
  ];
}
