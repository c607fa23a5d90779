import { expect, test } from 'vitest';
import { draftOf, fileOf } from './drafts.ts';
import { loadSystem } from './index.ts';

const format = (await loadSystem('open')).formats.force;

test('the pictures of a unit’s other models, and of units of one name, survive the builder', () => {
  const unit = { name: 'Rifles', others: [{ name: 'Sergeant' }] };
  const pictures = [
    { unit: 'Rifles', image: 'one' },
    { unit: 'Sergeant', image: 'two' },
  ];
  const draft = draftOf({ units: [unit, unit], pictures }, format);
  expect(draft.units[1]).toEqual({
    name: 'Rifles',
    picture: 'one',
    others: [{ name: 'Sergeant', picture: 'two' }],
  });
  expect(fileOf(draft, format)).toEqual({ units: [unit, unit], pictures });
});
