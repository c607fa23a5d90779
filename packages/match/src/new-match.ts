import { count, forcesFor, opponent, type Refusal, type Scenario, SEATS, type Seat } from '@sandtable/engine';
import type { AudienceChoices } from './audience.ts';
import { BOTS, noBotFor, TACTICIAN } from './bots.ts';
import { type Choice, FIRST, findForce, findLayout, noSuch, pick, pickRival } from './choices.ts';
import { chooseClock } from './clocks.ts';
import { newSeed } from './dice-stream.ts';
import type { Choices } from './lobby.ts';
import type { Occupant, SeatSetup } from './lobby-state.ts';
import { type Context, isSolo, refuse, type Update } from './match.ts';
import { extractPictures } from './pictures.ts';
import { start } from './play.ts';
import { hashSecret, newGameId, newSecret } from './secrets.ts';
import { withSettings } from './settings.ts';

const HUMAN = 'human';
/** The occupant of a solo scenario's second seat. Nobody can choose it. */
const TABLE = 'table';

/** Slow enough to follow each move as it is acted out. */
export const DEFAULT_PACE_MS = 1200;

/** The choices are the creator's: the first human's or, in a game of bots, the first seat's. */
export interface MatchOptions extends Choices, Pick<AudienceChoices, 'delaySeconds' | 'public'> {
  /** `human` or a bot's name for each seat. Any left out are human. */
  readonly seats?: readonly string[];
  /** The other side's force, when no person will choose it. */
  readonly rival?: Choice;
  readonly paceMs?: number;
  readonly share?: string;
  /** A seed that the server has already committed to. */
  readonly seed?: string;
}

/** The secrets are given out once, here. The match keeps only their hashes. */
export interface NewMatch extends Update {
  readonly secrets: { readonly host: string; readonly seat?: string; readonly invitation?: string };
}

function checkSeats(scenario: Scenario, seats: readonly string[], { system }: Context): Refusal | undefined {
  if (isSolo(scenario) && seats.length > 1) {
    return refuse(`${scenario.name} is for one player, so it takes one seat. The table plays the other side`);
  }
  if (seats.length > scenario.roles.length) {
    return refuse(`${scenario.name} has only ${count(scenario.roles.length, 'seat')}`);
  }
  if (!system.heuristics && seats.some((player) => BOTS.has(player)))
    return refuse(`${noBotFor(scenario)}. Each seat must be “${HUMAN}”`);
  const known = [HUMAN, ...(system.heuristics ? BOTS.keys() : [])];
  const unknown = seats.find((player) => !known.includes(player));
  return unknown === undefined ? undefined : noSuch('kind of player', unknown, known);
}

function seatSetupFor(player: string, force: SeatSetup['force'], human: Occupant): SeatSetup {
  const blank = { force, share: '', rematchShare: null };
  if (player === HUMAN) return { ...blank, occupant: human, name: '' };
  if (player === TABLE) return { ...blank, occupant: { kind: 'table' }, name: 'The table' };
  return {
    ...blank,
    occupant: { kind: 'bot', bot: player },
    name: player === TACTICIAN ? 'The tactician' : `The ${player} bot`,
  };
}

/** A game with no seat left open starts at once. */
export function createMatch(scenario: Scenario, options: MatchOptions, context: Context): NewMatch | Refusal {
  const { seats = [], paceMs = DEFAULT_PACE_MS, share = '', delaySeconds = 0 } = options;
  const problem = checkSeats(scenario, seats, context);
  if (problem) return problem;

  const playerAt = (seat: Seat): string => (seat < scenario.roles.length ? (seats[seat] ?? HUMAN) : TABLE);
  const humans = SEATS.filter((seat) => playerAt(seat) === HUMAN);
  const [host = 0] = humans;
  const guest = opponent(host);
  // People get the same defaults every time; bots and the table get variety.
  const randomFor = (seat: Seat): Context['random'] => (humans.includes(seat) ? FIRST : context.random);

  const { system } = context;
  const force = findForce(system, host, options.force, pick(forcesFor(system.forces, host), randomFor(host)));
  if (force.refusal) return force;
  const unfit = system.cannotField?.(scenario, force.item);
  if (unfit) return refuse(`That force cannot play this scenario. ${unfit}`);
  if (options.rival !== undefined && humans.includes(guest)) {
    return refuse('The other player chooses their own force, so leave out “rival”');
  }
  const anyRival = pickRival(system, guest, force.item, randomFor(guest));
  const rival = findForce(system, guest, options.rival, anyRival);
  if (rival.refusal) return rival;
  const layout = findLayout(system, scenario, options.layout, pick(scenario.layouts, randomFor(host)));
  if (layout.refusal) return layout;

  const adjusted = withSettings({ scenario }, options.settings);
  if (adjusted.refusal) return adjusted;
  const clock = chooseClock({ clockMinutes: 0 }, options);
  if (clock.refusal) return clock;

  const secret = newSecret();
  const invitation = humans.includes(guest) ? newSecret() : undefined;
  const seated = seatSetupFor(playerAt(host), force.item, { kind: 'human', secretHash: hashSecret(secret) });
  const hosts = { ...seated, name: options.name || seated.name, share };
  const guests = seatSetupFor(playerAt(guest), rival.item, { kind: 'open' });
  const { lobby, pictures } = extractPictures({
    version: context.version,
    ...adjusted.item,
    layout: layout.item,
    chairs: host === 0 ? [hosts, guests] : [guests, hosts],
    invitation: invitation ? { hash: hashSecret(invitation), serial: 1 } : null,
    paceMs,
    fastForward: false,
    seed: options.seed ?? newSeed(),
    rematchSeed: newSeed(),
    rematch: null,
    rematchTime: null,
    ...clock.item,
    proposal: null,
    hostHash: hashSecret(secret),
    audience: { delaySeconds, public: options.public ?? false, chat: true, muted: [] },
    location: options.location,
  });

  const id = newGameId();
  const update = invitation ? { match: { id, lobby, play: null } } : start(id, lobby, context);
  return {
    ...update,
    pictures,
    secrets: { host: secret, seat: humans.includes(host) ? secret : undefined, invitation },
  };
}
