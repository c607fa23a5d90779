import { z } from 'zod';
import type { FileKind, OpenSystem } from './formats.ts';

/** For editors, most of which know draft 7 best. A file's `system` picks its branch, so their errors are that system's. */
export function jsonSchemaOf(systems: readonly OpenSystem[], kind: FileKind): object {
  const branches = systems.map(({ id, formats }) => {
    const { $schema: _version, ...schema } = z.toJSONSchema(formats[kind].schema, {
      io: 'input',
      target: 'draft-07',
      override({ jsonSchema }) {
        delete jsonSchema.labels;
      },
    });
    // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's own word
    return { if: { properties: { system: { const: id } }, required: ['system'] }, then: schema };
  });
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `A Sandtable ${kind}`,
    type: 'object',
    properties: { system: { enum: systems.map(({ id }) => id), description: 'The game that it is for' } },
    required: ['system'],
    allOf: branches,
  };
}
