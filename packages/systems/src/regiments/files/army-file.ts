import type { Problem } from '@sandtable/engine';
import { z } from 'zod';
import { sum } from '../../common/sum.ts';
import { frontMatter, keyOf, nameSchema } from '../../files/fields.ts';
import { costOf, type FileData, type Meter, unitsIn } from '../../files/formats.ts';
import { picturesSchema, strayPictures } from '../../files/pictures.ts';
import { problemIf, repeatedNames } from '../../files/problems.ts';
import { read } from '../../files/read.ts';
import { type Army, type Profile, WEAPONS, weaponsOf } from '../army.ts';
import { HERO_TYPES, SIZES, UNIT_TYPES } from '../unit-types.ts';
import { abilityKeys, amountSchema, grantProblems, keywordSchema, needSchema as need } from './abilities.ts';
import { upgraded, upgradeSchema } from './upgrades.ts';

const MOST_UNITS = 30;

const nerve = z.int().min(2).max(40);
const side = z.int().min(20).max(300);

const weaponNames = {
  bows: `Bows, ${WEAPONS.bows}″`,
  thrown: `Thrown, ${WEAPONS.thrown}″`,
  engine: `Engine, ${WEAPONS.engine}″`,
};

const profileSchema = z
  .strictObject({
    name: nameSchema,
    type: keyOf(UNIT_TYPES).meta({ title: 'Type' }),
    size: keyOf(SIZES).default('single').meta({ title: 'Size' }),
    points: z.int().min(1).max(1000).meta({ title: 'Points' }),
    speed: z.int().min(1).max(12).meta({ title: 'Speed' }),
    melee: need
      .nullable()
      .default(null)
      .meta({ title: 'Melee', description: 'What it needs to hit, if it fights' }),
    ranged: need
      .nullable()
      .default(null)
      .meta({ title: 'Ranged', description: 'What it needs to hit, if it shoots' }),
    weapon: keyOf(weaponNames)
      .nullable()
      .default(null)
      .meta({ title: 'Weapon', description: 'A plain one. List any other under weapons' }),
    defence: need.meta({ title: 'Defence' }),
    attacks: amountSchema(60, 0).meta({ title: 'Attacks' }),
    nerve: z.tuple([nerve.meta({ title: 'Waver' }), nerve.meta({ title: 'Rout' })]).meta({ title: 'Nerve' }),
    unitStrength: z
      .int()
      .min(0)
      .max(10)
      .optional()
      .meta({ title: 'Unit Strength', description: 'If not the usual one for its type and size' }),
    height: z
      .int()
      .min(0)
      .max(10)
      .optional()
      .meta({ title: 'Height', description: 'If not the usual one for its type' }),
    footprint: z
      .tuple([side.meta({ title: 'Width, mm' }), side.meta({ title: 'Depth, mm' })])
      .optional()
      .meta({
        title: 'Footprint',
        description: 'In millimetres, if not the usual one for its type and size',
      }),
    keywords: z.array(keywordSchema).max(12).optional().meta({
      title: 'Keywords',
      description: 'Words that a rule can be limited to. Infantry that is rabble has less Unit Strength',
    }),
    ...abilityKeys,
    upgrades: z
      .array(upgradeSchema)
      .max(12)
      .optional()
      .meta({
        title: 'Upgrades and artefacts',
        description: 'Their points and changes are added to the unit’s',
        examples: [[{ name: 'Whetstones', points: 10 }]],
      }),
  })
  .transform(({ nerve: [waver, rout], special, upgrades = [], ...rest }): Profile => {
    const own = rest.type in HERO_TYPES ? { individual: 1, ...special } : special;
    return upgrades.reduce<Profile>(upgraded, { ...rest, waver, rout, special: own });
  });

export const armySchema = z
  .strictObject({
    ...frontMatter,
    system: z.literal('regiments'),
    size: z
      .int()
      .min(100)
      .max(5000)
      .meta({ title: 'Game size', description: 'The most that its units may cost' }),
    units: z.array(profileSchema).min(1).max(MOST_UNITS).meta({ title: 'Units' }),
    pictures: picturesSchema,
  })
  .transform(({ format: _format, system: _system, ...army }): Army => army);

function weaponProblems(profile: Profile, path: Problem['path']): Problem[] {
  const { ranged, weapon, weapons = [] } = profile;
  const unaimed = weapons.find(
    ({ ranged: own = ranged, special }) => !own && !special.always && !special.breath,
  );
  const names = weaponsOf(profile).map(({ name }) => name);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  return [
    ...problemIf(
      weapon ? !ranged : !!ranged && weapons.length === 0,
      [...path, 'ranged'],
      'ranged and weapon go together',
    ),
    ...problemIf(
      !!unaimed,
      [...path, 'ranged'],
      `${unaimed?.name} needs a Ranged, on the unit or on the weapon`,
    ),
    ...problemIf(!!repeated, [...path, 'weapons'], `two of them are called ${repeated}`),
  ];
}

function artefactProblems(units: readonly Profile[]): Problem[] {
  const held = units.map(({ upgrades = [] }) =>
    upgrades.flatMap(({ name, artefact }) => (artefact ? name : [])),
  );
  return held.flatMap(([name, second], index) => {
    const path = ['units', index, 'upgrades'];
    const first = units[held.findIndex(([other]) => other === name)];
    return [
      ...problemIf(!!second, path, 'a unit may have only one artefact'),
      ...problemIf(
        !!name && first !== units[index],
        path,
        `${first?.name} has ${name} already, and an army has one of each artefact`,
      ),
    ];
  });
}

function unitProblems(profile: Profile, index: number): Problem[] {
  const { type, size, waver, rout, points, footprint } = profile;
  const { sizes } = UNIT_TYPES[type];
  const at = (key: string): Problem['path'] => ['units', index, key];
  return [
    ...problemIf(
      !(size in sizes) && !footprint,
      at('size'),
      `its type does not come in that size. Choose from: ${Object.keys(sizes).join(', ')}`,
    ),
    ...weaponProblems(profile, ['units', index]),
    ...(['limited', 'auras'] as const).flatMap((key) =>
      (profile[key] ?? []).flatMap((grant, place) =>
        grantProblems(grant, key === 'auras', [...at(key), place]),
      ),
    ),
    ...problemIf(points < 1, at('points'), 'with its upgrades, it must cost something'),
    ...problemIf(
      waver > rout,
      at('nerve'),
      'the waver value comes first, and may not be above the rout value',
    ),
  ];
}

function armyProblems(army: Army): Problem[] {
  const { units, size } = army;
  const points = sum(units, (unit) => unit.points);
  return [
    ...repeatedNames(units, ['units']),
    ...units.flatMap(unitProblems),
    ...artefactProblems(units),
    ...problemIf(points > size, ['units'], `they cost ${points}, which is more than its size of ${size}`),
    ...strayPictures(army, units),
  ];
}

export function readArmy(data: unknown): Army {
  return read(armySchema, data, armyProblems);
}

export const COST = { cost: 'points', upgrades: 'upgrades' };

export function armyMeters({ units, size }: FileData): Meter[] {
  return [
    {
      label: 'Points',
      used: sum(unitsIn(units), (unit) => costOf(COST, unit) ?? 0),
      most: Number(size) || 0,
    },
    { label: 'Units', used: unitsIn(units).length, most: MOST_UNITS },
  ];
}
