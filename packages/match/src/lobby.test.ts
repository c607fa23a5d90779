import { describe, expect, test } from 'vitest';
import { choose, join, renewInvitation, SEAT_TAKEN, WRONG_INVITATION } from './lobby.ts';
import { seatOf, statusOf } from './match.ts';
import { createMatch } from './new-match.ts';
import { dash } from './testing/dash.ts';
import { accepted, context, create, GUEST_SECRET, started } from './testing/matches.ts';

const forcesOf = ({ lobby }) => lobby.chairs.map(({ force }) => force.id);

describe('a new game', () => {
  test('is refused a force that cannot play its scenario', () => {
    const system = { ...dash, cannotField: () => 'It has no runner' };
    const { refusal } = createMatch(dash.scenarios[0], {}, { ...context, system });
    expect(refusal.text).toBe('That force cannot play this scenario. It has no runner');
  });

  test('for two people waits, with two different forces and the first layout', () => {
    const { match, secrets } = create();
    expect(statusOf(match)).toBe('waiting');
    expect(seatOf(match, secrets.seat)).toBe(0);
    expect(forcesOf(match)).toEqual(['red', 'green']);
    expect(match.lobby.layout.id).toBe('track');
  });

  test('keeps no secret but as a hash, and the invitation holds no seat', () => {
    const { match, secrets } = create();
    expect(JSON.stringify(match)).not.toContain(secrets.seat);
    expect(JSON.stringify(match)).not.toContain(secrets.invitation);
    expect(seatOf(match, secrets.invitation)).toBeUndefined();
  });

  test('against a bot starts at once, and its creator has the human seat', () => {
    const { match, secrets } = create({ seats: ['random', 'human'], name: 'Ann', force: 'blue' });
    expect(statusOf(match)).toBe('playing');
    expect(seatOf(match, secrets.seat)).toBe(1);
    expect(secrets.invitation).toBeUndefined();
    expect(match.lobby.chairs[1].name).toBe('Ann');
    expect(forcesOf(match)).toEqual(['green', 'blue']);
  });

  test('of bots gives out only the host’s secret, and varies its forces and layout', () => {
    const { match, secrets } = create({ seats: ['random', 'random'] });
    expect(secrets).toEqual({ host: expect.any(String) });
    expect(forcesOf(match)).toEqual(['blue', 'green']);
    expect(match.lobby.layout.id).toBe('field');
  });

  test.each([
    [
      { seats: ['human', 'oracle'] },
      'There is no kind of player “oracle”. Choose from: human, random, tactician',
    ],
    [{ seats: ['human', 'human', 'human'] }, 'Sprint has only 2 seats'],
    [{ force: 'pink' }, 'There is no force “pink”. Choose from: red, green, blue'],
    [{ rival: 'blue' }, 'The other player chooses their own force, so leave out “rival”'],
    [{ layout: 'moon' }, 'There is no layout “moon”. Choose from: track, field'],
  ])('is refused for %j', (plan, text) => {
    expect(createMatch(dash.scenarios[0], plan, context).refusal.text).toBe(text);
  });
});

describe('forces that belong to one seat', () => {
  const seats = { red: 1, green: 0, blue: 1 };
  const forces = dash.forces.map((force) => ({ ...force, seat: seats[force.id] }));
  const sided = { ...context, system: { ...dash, forces } };
  const createSided = (plan) => accepted(createMatch(dash.scenarios[0], plan, sided));
  const { match, secrets } = createSided({});

  test('are the defaults of that seat alone, wherever the creator sits', () => {
    expect(forcesOf(match)).toEqual(['green', 'red']);
    expect(forcesOf(createSided({ seats: ['random', 'human'], rival: 'green' }).match)).toEqual([
      'green',
      'red',
    ]);
  });

  test('are refused to the other, in the lobby and on joining', () => {
    const guest = { invitation: secrets.invitation, secret: GUEST_SECRET, force: 'green' };
    expect(choose(match, { force: 'red' }, sided).refusal.text).toMatch(/for the other side/);
    expect(join(match, guest, sided).refusal.text).toMatch(/for the other side/);
  });
});

describe('the host', () => {
  test('changes one choice at a time, and the open seat keeps a different force', () => {
    const first = accepted(choose(create({ name: 'Ann' }).match, { force: 'green' }, context));
    const { match } = accepted(choose(first.match, { layout: 'field' }, context));
    expect(forcesOf(match)).toEqual(['green', 'red']);
    expect(match.lobby).toMatchObject({ layout: { id: 'field' }, chairs: [{ name: 'Ann' }, {}] });
  });

  test('withdraws an invitation by renewing it', () => {
    const created = create();
    const { match } = accepted(renewInvitation(created.match, 'new'));
    const guest = { invitation: created.secrets.invitation, secret: GUEST_SECRET };
    expect(join(match, guest, context)).toBe(WRONG_INVITATION);
    expect(statusOf(accepted(join(match, { ...guest, invitation: 'new' }, context)).match)).toBe('playing');
  });

  test('can change nothing once the game has started', () => {
    const { match } = started();
    expect(choose(match, { force: 'blue' }, context).refusal.text).toMatch(/already started/);
    expect(renewInvitation(match, 'new').refusal.text).toMatch(/already started/);
  });
});

describe('joining', () => {
  const { match, secrets } = create({ share: 'from the host' });
  const guest = {
    invitation: secrets.invitation,
    secret: GUEST_SECRET,
    force: 'blue',
    share: 'from the guest',
  };
  const joined = accepted(join(match, guest, context));

  test('seats the guest with their force and share, and starts the game', () => {
    expect(seatOf(joined.match, GUEST_SECRET)).toBe(1);
    expect(joined.match.play.state.sides.map(({ name }) => name)).toEqual(['red', 'blue']);
    expect(joined.match.lobby.chairs.map(({ share }) => share)).toEqual(['from the host', 'from the guest']);
    expect(joined.revision).toMatchObject({ revision: 1, action: { kind: 'start' } });
  });

  test('uses the invitation up, but the same guest may ask again', () => {
    expect(join(joined.match, { ...guest, secret: 'another' }, context)).toBe(SEAT_TAKEN);
    expect(join(joined.match, guest, context)).toEqual({ match: joined.match });
  });

  test('cannot give one secret both seats', () => {
    expect(join(match, { ...guest, secret: secrets.seat }, context).refusal.text).toMatch(/its own/);
  });
});
