// `npm run schemas` writes these files again.
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { jsonSchemaOf, loadSystems, referenceOf } from './index.ts';
import { EXAMPLES } from './testing/samples.ts';

const systems = await loadSystems();
const ROOT = '../../../..';

function table(parameters): string {
  const rows = parameters.map(({ key, takes, meaning }) => `| \`${key}\` | ${takes} | ${meaning} |`);
  return rows.length > 0 ? `| Key | Takes | Meaning |\n| --- | --- | --- |\n${rows.join('\n')}\n\n` : '';
}

function section(system): string {
  const { keys, modules } = referenceOf(system);
  const rules = modules.map(
    ({ rule, meaning, parameters }) => `### \`${rule}\`\n\n${meaning}.\n\n${table(parameters)}`,
  );
  return `## ${system.name}\n\n${table(keys)}${rules.join('')}`;
}

describe.each(['force', 'scenario'] as const)('the JSON Schema of a %s', (kind) => {
  const schema = jsonSchemaOf(systems, kind);
  const isValid = new Ajv({ strict: false }).compile(schema);
  const texts = [
    ...systems.flatMap(({ formats }) => formats[kind].texts),
    ...(kind === 'scenario' ? Object.values(EXAMPLES) : []),
  ];

  it('is published as it is now', async () => {
    await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
      `${ROOT}/schemas/${kind}.schema.json`,
    );
  });

  it('passes all that ship, in a validator that is not ours, and fails each with a misspelt key', () => {
    for (const data of texts.map((text) => parse(text))) {
      expect([isValid(data), isValid.errors]).toEqual([true, null]);
      expect(isValid({ ...data, sumary: '' })).toBe(false);
    }
  });
});

describe('the reference', () => {
  it('is published as it is now', async () => {
    const title =
      '# Scenario reference\n\n`npm run schemas` writes this page from the schemas. Distances are in inches, from the table’s top left corner.\n\n';
    await expect(`${(title + systems.map(section).join('')).trimEnd()}\n`).toMatchFileSnapshot(
      `${ROOT}/docs/reference.md`,
    );
  });

  it.each(systems)('explains every key, module and parameter of $name', (system) => {
    const { keys, modules } = referenceOf(system);
    const all = [...keys, ...modules, ...modules.flatMap(({ parameters }) => parameters)];
    expect(modules.length).toBeGreaterThan(3);
    expect(all.filter(({ meaning }) => !meaning)).toEqual([]);
  });
});
