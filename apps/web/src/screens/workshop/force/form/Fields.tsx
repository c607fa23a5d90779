// A form for any part of a force, drawn from its schema. So the builder offers just what a file may hold.
import { branchesOf, type Shape, unitsIn } from '@sandtable/systems/files';
import { Plus, Trash2, X } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { freshName } from '../../../../library/names.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { NumberInput } from '../../../../ui/NumberInput.tsx';
import { Adder } from './AddSelect.tsx';
import { editList, inside, put, type Slot } from './binding.ts';
import { Complaints, Field, numberIn, optionsOf } from './Field.tsx';
import '../../../../ui/form.css';

/** Those with no title are not for editing by hand. */
function partsOf(slot: Slot, except: readonly string[] = []): Slot[] {
  const { properties = {} } = branchesOf(slot.shape).find((form) => form.properties) ?? {};
  return Object.entries(properties)
    .filter(([key, { title }]) => title && !except.includes(key))
    .map(([key, shape]) => inside(slot, key, shape));
}

function Group({
  slot,
  legend = slot.shape.title,
  children,
}: {
  slot: Slot;
  legend?: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <fieldset class="form-group">
      <legend>{legend}</legend>
      {children}
      <Complaints slot={slot} />
    </fieldset>
  );
}

/** A rule that a unit has or has not, with its number if it takes one. */
function Keyword({ slot }: { slot: Slot }): VNode {
  const { shape, value } = slot;
  const number = numberIn(shape);
  const toggle = (): void => put(slot, value === undefined ? (number?.minimum ?? true) : undefined);
  return (
    <span class="form-chip" title={shape.description}>
      <label>
        <input type="checkbox" checked={value !== undefined} onChange={toggle} />
        {shape.title}
      </label>
      {number && value !== undefined && (
        <NumberInput
          aria-label={`Number for ${shape.title}`}
          min={number.minimum}
          max={number.maximum}
          value={Number(value)}
          onNumber={(typed) => put(slot, typed ?? 0)}
        />
      )}
      <Complaints slot={slot} />
    </span>
  );
}

function Tags({ slot, of }: { slot: Slot; of: Shape }): VNode {
  const options = optionsOf(of);
  const labels = (Array.isArray(slot.value) ? slot.value : []).map(
    (item) => options.find(({ value }) => value === item)?.label ?? String(item),
  );
  return (
    <div class="form-chips">
      {labels.map((label, index) => (
        <button
          key={index}
          type="button"
          class="form-chip"
          aria-label={`Remove ${label}`}
          data-once
          onClick={() => editList(slot, (items) => items.toSpliced(index, 1))}
        >
          {label} <Icon of={X} />
        </button>
      ))}
      <Adder
        to={slot.shape.title}
        prompt="Add…"
        onAdd={(value) => editList(slot, (items) => [...items, value])}
      >
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Adder>
    </div>
  );
}

function List({ slot, of }: { slot: Slot; of: Shape }): VNode {
  const { title, examples, maxItems = Infinity } = slot.shape;
  const items = unitsIn(slot.value);
  const [example = {}] = unitsIn(examples?.[0]);
  const names = items.map(({ name }) => name);
  const fresh =
    typeof example.name === 'string' ? { ...example, name: freshName(example.name, names) } : example;
  return (
    <div class="form-list">
      {items.map((item, index) => (
        <div key={index} class="form-item">
          <Fields slot={inside(slot, index, of)} />
          <button
            type="button"
            class="button quiet"
            aria-label={`Remove ${item.name ?? `from ${title}`}`}
            data-once
            onClick={() => editList(slot, (all) => all.toSpliced(index, 1))}
          >
            <Icon of={Trash2} />
          </button>
        </div>
      ))}
      {items.length < maxItems && (
        <button type="button" class="button" onClick={() => editList(slot, (all) => [...all, fresh])}>
          <Icon of={Plus} /> Add to {title}
        </button>
      )}
    </div>
  );
}

/** A set of values that a unit may go without, such as a gun. */
function Optional({ slot }: { slot: Slot }): VNode {
  const toggle = (): void => put(slot, slot.value ? undefined : slot.shape.examples?.[0]);
  const legend = (
    <label class="switch">
      <input type="checkbox" checked={!!slot.value} onChange={toggle} /> {slot.shape.title}
    </label>
  );
  return (
    <Group slot={slot} legend={legend}>
      {!!slot.value && <Fields slot={slot} />}
    </Group>
  );
}

function Part({ slot }: { slot: Slot }): VNode {
  const { items, prefixItems, properties, required, anyOf } = slot.shape;
  if (prefixItems) {
    return (
      <>
        {prefixItems.map((shape, index) => (
          <Field key={index} slot={inside(slot, index, shape)} />
        ))}
        <Complaints slot={slot} />
      </>
    );
  }
  if (items)
    return (
      <Group slot={slot}>
        {items.enum ? <Tags slot={slot} of={items} /> : <List slot={slot} of={items} />}
      </Group>
    );
  if (anyOf?.some((form) => form.properties)) return <Optional slot={slot} />;
  if (!properties) return <Field slot={slot} />;
  if (required)
    return (
      <Group slot={slot}>
        <Fields slot={slot} />
      </Group>
    );
  return (
    <Group slot={slot}>
      <div class="form-chips">
        {partsOf(slot).map((part) => (
          <Keyword key={part.path.at(-1)} slot={part} />
        ))}
      </div>
    </Group>
  );
}

export function Fields({ slot, except }: { slot: Slot; except?: readonly string[] }): VNode {
  return (
    <div class="form-fields">
      {partsOf(slot, except).map((part) => (
        <Part key={part.path.at(-1)} slot={part} />
      ))}
    </div>
  );
}
