import { describe, expect, test } from 'vitest';
import { openBrowser } from './testing/browser.ts';

const [ANN, BOB, NEW] = ['a', 'b', 'c'].map((letter) => letter.repeat(32)) as [string, string, string];
const KEY = 'sandtable.game.one';
const PLEDGE = { commitment: 'seed', share: 'mine', other: 'theirs' };
const FORCE = { key: 'crew', savedAt: 5, seat: 1, isTold: false };

/** With every field that 0.1.0 wrote. */
const STORED = {
  secrets: [ANN, BOB],
  time: 1000,
  pledges: { [ANN]: PLEDGE },
  invitation: { link: 'http://localhost/join/one#invitation', serial: 2 },
  offered: BOB,
  fielded: { [ANN]: FORCE },
  rematchPledges: { [ANN]: { commitment: 'next' } },
  witness: { draws: 3, digest: 'digest' },
};

const load = async () => ({ ...(await import('./seats.ts')), ...(await import('./stored-game.ts')) });
const loadLocal = () => import('./local.ts');

async function read(stored: unknown) {
  openBrowser({ [KEY]: typeof stored === 'string' ? stored : JSON.stringify(stored) });
  return (await load()).readStoredGame('one');
}

describe('a stored seat', () => {
  test('is read whole, with any field that a later version adds', async () => {
    const later = { ...STORED, witness: { ...STORED.witness, renewal: 'renewal' } };
    expect(await read(STORED)).toEqual(STORED);
    expect(await read(later)).toEqual(later);
  });

  test.each(Object.keys(STORED).slice(1))('loses only its %s if that is corrupt', async (field) => {
    for (const corrupt of [null, true, [7], { [ANN]: 7 }]) {
      const { [field]: lost, ...others }: Record<string, unknown> = {
        ...(await read({ ...STORED, [field]: corrupt })),
      };
      expect(others).toEqual({ ...STORED, [field]: undefined });
      expect([undefined, 0, {}]).toContainEqual(lost);
    }
  });

  test('keeps its secrets wherever after them it is cut short', async () => {
    const { parseStoredGame } = await import('./stored-game.ts');
    const json = JSON.stringify(STORED);
    for (let end = json.indexOf(BOB) + BOB.length; end < json.length; end += 1)
      expect(parseStoredGame(json.slice(0, end)).secrets).toEqual([ANN, BOB]);
  });

  test('keeps the secrets that a corrupt list still shows, or that its other fields do', async () => {
    expect((await read({ secrets: [7, ANN, null, 'x'.repeat(201)] })).secrets).toEqual([ANN]);
    expect((await read({ secrets: ANN })).secrets).toEqual([ANN]);
    expect((await read({ ...STORED, secrets: 7 })).secrets).toEqual([ANN, BOB]);
  });

  test.each(['', '{', 'null', '7', '"text"', '[]'])(
    'of %j costs no other game, and can be stored again',
    async (corrupt) => {
      openBrowser({ [KEY]: corrupt, 'sandtable.game.two': JSON.stringify(STORED) });
      const { rememberedGames, rememberSeat, readStoredGame } = await load();
      expect(rememberedGames()).toEqual(['two', 'one']);
      rememberSeat('one', NEW);
      expect(readStoredGame('one').secrets).toEqual([NEW]);
    },
  );
});

test('persistent storage is asked for once, when there is first a seat', async () => {
  const { persist } = openBrowser();
  const { rememberedGames, rememberSeat } = await load();
  rememberedGames();
  (await import('./hosting.ts')).viewerToken();
  expect(persist).not.toHaveBeenCalled();
  rememberSeat('one', ANN);
  rememberSeat('two', ANN);
  expect(persist).toHaveBeenCalledOnce();
});

describe('storage that refuses', () => {
  test.each(['full', 'blocked'])(
    'being %s, keeps a seat through a reload and knows that a new tab has none',
    async (cause) => {
      const { local, reload, newTab } = openBrowser({}, { isBlocked: cause === 'blocked' });
      local.fill();
      (await load()).rememberSeat('one', ANN);
      (await load()).updateStoredGame('one', { pledges: STORED.pledges });
      reload();
      const { readStoredGame, rememberedGames, isSeatSaved } = await load();
      expect(readStoredGame('one')).toMatchObject({ secrets: [ANN], pledges: STORED.pledges });
      expect(rememberedGames()).toEqual(['one']);
      expect(isSeatSaved('one')).toBe(false);
      expect((await loadLocal()).unsavedKeys()).toEqual([{ key: KEY, cause }]);
      newTab();
      expect((await load()).hasSeat('one')).toBe(false);
    },
  );

  test('does not endanger a seat that was saved before, and takes the rest once there is room', async () => {
    const { local } = openBrowser({ [KEY]: JSON.stringify(STORED) });
    const { updateStoredGame, isSeatSaved } = await load();
    const witness = { draws: 9, digest: 'later' };
    local.fill();
    updateStoredGame('one', { witness });
    expect(isSeatSaved('one')).toBe(true);
    local.makeRoom();
    updateStoredGame('one', { time: 2000 });
    expect(JSON.parse(local.getItem(KEY) ?? '')).toEqual({ ...STORED, witness, time: 2000 });
    expect((await loadLocal()).unsavedKeys()).toEqual([]);
  });

  test('does not hide a secret that another tab has since saved', async () => {
    const { local } = openBrowser();
    const { rememberSeat, secretsFor } = await load();
    local.fill();
    rememberSeat('one', ANN);
    local.makeRoom();
    local.setItem(KEY, JSON.stringify({ secrets: [BOB], time: 1 }));
    expect(secretsFor('one')).toEqual([ANN, BOB]);
  });
});

describe('a new seat link', () => {
  function openGames() {
    const other = JSON.stringify({ secrets: [BOB], time: 1 });
    const stored = JSON.stringify(STORED);
    openBrowser({ [KEY]: stored, 'sandtable.game.rematch': stored, 'sandtable.game.other': other });
    return load();
  }

  test('waits behind the old one in every game that it holds', async () => {
    const { addSecretBeside, readStoredGame } = await openGames();
    addSecretBeside(ANN, NEW);
    for (const id of ['one', 'rematch'])
      expect(readStoredGame(id)).toMatchObject({
        secrets: [ANN, NEW, BOB],
        pledges: { [ANN]: PLEDGE, [NEW]: PLEDGE },
      });
    expect(readStoredGame('other').secrets).toEqual([BOB]);
  });

  test('takes its place, even where it has been refused meanwhile', async () => {
    const { addSecretBeside, replaceSecret, rememberSeat, forgetSecret, secretsFor, readStoredGame } =
      await openGames();
    rememberSeat('one', ANN);
    addSecretBeside(ANN, NEW);
    forgetSecret('rematch', ANN);
    replaceSecret(ANN, NEW);
    expect([secretsFor('one'), secretsFor('rematch')]).toEqual([
      [NEW, BOB],
      [NEW, BOB],
    ]);
    const { pledges, rematchPledges, fielded } = readStoredGame('one');
    expect([pledges, rematchPledges, fielded]).toEqual([
      { [NEW]: PLEDGE },
      { [NEW]: { commitment: 'next' } },
      { [NEW]: FORCE },
    ]);
    expect(readStoredGame('rematch').pledges?.[NEW]).toEqual(PLEDGE);
  });
});
