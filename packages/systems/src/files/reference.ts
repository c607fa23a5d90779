import type { OpenSystem } from './formats.ts';
import { branchesOf, type Shape, shapeOf, valuesOf } from './shape.ts';

export interface Parameter {
  /** With the keys that it is inside, such as `points.home`. */
  readonly key: string;
  readonly takes: string;
  readonly meaning: string;
}

export interface ModuleReference {
  readonly rule: string;
  readonly meaning: string;
  readonly parameters: readonly Parameter[];
}

/** A system's scenario format, all of it taken from its schema. */
export interface Reference {
  readonly keys: readonly Parameter[];
  readonly modules: readonly ModuleReference[];
}

function numbers({ type, minimum, exclusiveMinimum, maximum }: Shape): string {
  const range =
    minimum === undefined ? `over ${exclusiveMinimum}, up to ${maximum}` : `${minimum} to ${maximum}`;
  return type === 'integer' ? `whole number, ${range}` : range;
}

function takesOne(shape: Shape): string {
  const values = valuesOf(shape);
  if (values.length > 0) return [...new Set(values.map(String))].join(', ');
  if (shape.prefixItems) return `[${shape.prefixItems.map(takes).join('; ')}]`;
  if (shape.items) {
    const most = shape.maxItems === undefined ? '' : ` of up to ${shape.maxItems}`;
    return fieldsOf(shape.items).length > 0 ? `list${most}` : `list${most}, each ${takes(shape.items)}`;
  }
  if (shape.type === 'number' || shape.type === 'integer') return numbers(shape);
  return { boolean: 'true, false', object: 'keys' }[shape.type ?? ''] ?? 'text';
}

function takes(shape: Shape): string {
  return [...new Set(branchesOf(shape).map(takesOne))].join(', or ');
}

interface Field {
  readonly key: string;
  readonly shapes: readonly Shape[];
  readonly isNeeded: boolean;
}

/** The keys of every form that a value may take, each once. */
function fieldsOf(shape: Shape): Field[] {
  const forms = branchesOf(shape);
  const keys = new Set(forms.flatMap(({ properties = {} }) => Object.keys(properties)));
  return [...keys].map((key) => ({
    key,
    shapes: forms.flatMap(({ properties }) => properties?.[key] ?? []),
    isNeeded: forms.every(({ required }) => required?.includes(key)),
  }));
}

function parametersOf(shape: Shape, prefix = ''): Parameter[] {
  return fieldsOf(shape).flatMap(({ key, shapes, isNeeded }): Parameter[] => {
    const [first = {}] = shapes;
    const plainDefault =
      typeof first.default !== 'object' && first.default !== '' ? first.default : undefined;
    const ifLeftOut = plainDefault === undefined ? ' (optional)' : ` (${plainDefault} if left out)`;
    const own = {
      key: prefix + key,
      takes: takes({ anyOf: shapes }) + (isNeeded ? '' : ifLeftOut),
      meaning: first.description ?? '',
    };
    // The rules have a section of their own.
    return key === 'rules' ? [own] : [own, ...parametersOf(first.items || first, `${own.key}.`)];
  });
}

export function referenceOf({ formats }: OpenSystem): Reference {
  const shape = shapeOf(formats.scenario.schema);
  const modules = branchesOf(shape.properties?.rules?.items || {}).map((module) => ({
    rule: String(module.properties?.rule?.const),
    meaning: module.description ?? '',
    parameters: parametersOf(module).filter(({ key }) => key !== 'rule'),
  }));
  return { keys: parametersOf(shape), modules };
}
