import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { EDIT, isSamePoint, type PieceId } from '@sandtable/engine';
import { type Angle, inches, type Length, shortest } from '@sandtable/geometry';
import type { SharedPointer } from '@sandtable/protocol';
import { type Model, type Move, OPEN_LIMITS, type OpenState } from '@sandtable/systems/open';
import type { GameController } from '../../../../controller/game-controller.ts';
import { type Carry, type Group, groupFrom, movesOf, share, stoppedAtEdges } from './carry.ts';
import { snapped, standing } from './contact.ts';

/** However far out the camera is, a base can be left this near another. */
const FURTHEST_PULL: Length = inches(0.3);
/** What fits in one message to the server, in waypoints, and what the rest of a piece's move counts as. */
const MESSAGE_ROOM = 3800;
const MOVE_SIZE = 6;

/** What is in hand, as the player has steered it. */
export interface Hold extends Carry {
  /** `placing` follows the pointer with no button down. */
  readonly by: 'drag' | 'keys' | 'placing';
  /** How near base contact it must be to snap to it. */
  readonly pull: Length;
}

function changesSomething({ from, via, to, facing }: Move): boolean {
  return !from || !!via || !isSamePoint(from.at, to) || from.facing !== facing;
}

/** A player's hand at an open table: what it has picked out, what it holds, and the moves that it has let go of. */
export class Hand {
  /** It has this player's moves in it before the server has answered. */
  readonly state: ReadonlySignal<OpenState>;
  readonly hold = signal<Hold | null>(null);
  /** While it is on, each press picks or drops one model, as it does with Ctrl. */
  readonly picksSingly = signal(false);
  /** The others go on seeing a move's ghosts until it is made. */
  private readonly sent = signal<Carry | null>(null);
  private lastAct: Promise<unknown> = Promise.resolve();

  /** The selected pieces that are on the table. */
  readonly picked: ReadonlySignal<Group | undefined> = computed(() =>
    groupFrom(this.modelsOf(this.controller.picked.value).filter(({ at }) => at)),
  );
  readonly held: ReadonlySignal<Group | undefined> = computed(() => this.hold.value?.pieces);
  /** The bases that are not in hand. */
  readonly others = computed(() => standing(this.state.value, this.held.value));

  /** What letting go would do. */
  readonly carry: ReadonlySignal<Carry | null> = computed(() => {
    const hold = this.hold.value;
    if (!hold || hold.isWheel) return hold;
    const inBounds = stoppedAtEdges(hold, this.state.value.table);
    return snapped(inBounds, this.others.value, Math.min(hold.pull, FURTHEST_PULL));
  });

  constructor(readonly controller: GameController) {
    this.state = controller.state as ReadonlySignal<OpenState>;
  }

  /** Returns how to stop. */
  start(): () => void {
    const stop = this.state.subscribe(() => this.giveWay());
    return () => {
      stop();
      this.letGo();
    };
  }

  modelsOf(ids: readonly PieceId[]): Model[] {
    const { pieces } = this.state.value;
    return ids.flatMap((id) => pieces[id] ?? []);
  }

  /** How many of a tray's models are selected, if a template has picked only some. */
  partOf({ id, tray }: Model): number | undefined {
    const { picked, pickedOnTrays } = this.controller;
    const some = pickedOnTrays.value?.of === picked.value ? pickedOnTrays.value.models.get(id) : undefined;
    return tray && some && some < tray.models ? some : undefined;
  }

  pick(pieces: readonly Model[]): void {
    this.controller.picked.value = pieces.map(({ id }) => id);
  }

  lift(carry: Carry, by: Hold['by']): void {
    this.hold.value = { ...carry, by, pull: 0 };
  }

  /** It does nothing once the pieces have been let go of, though the button may still be down. */
  steer(change: Partial<Hold>): void {
    const hold = this.hold.peek();
    if (hold) this.hold.value = { ...hold, ...change };
  }

  turn(by: Angle): void {
    this.steer({ turn: shortest((this.hold.peek()?.turn ?? 0) + by) });
  }

  /** False if nothing is on its way anywhere. */
  addWaypoint(): boolean {
    const carry = this.carry.peek();
    if (!carry || carry.isWheel || !carry.pieces[0].at) return false;
    const { pieces, via, shift } = carry;
    const most = Math.min(OPEN_LIMITS.waypoints, Math.floor(MESSAGE_ROOM / pieces.length) - MOVE_SIZE);
    if (via.length >= most)
      this.tell(`This move can have ${most} waypoints. Put it down, and go on from there`);
    else if (!isSamePoint(via.at(-1) ?? null, shift)) this.steer({ via: [...via, shift] });
    return true;
  }

  /** Makes the move. The table shows it at once, and takes it back if the server refuses. */
  drop(): void {
    const carry = this.carry.peek();
    const moves = carry ? movesOf(carry, this.state.peek().table) : [];
    batch(() => {
      this.hold.value = null;
      if (carry && moves.some(changesSomething)) void this.send(carry, moves);
    });
  }

  /** Puts back what is held. False if nothing is. */
  letGo(): boolean {
    const hold = this.hold.peek();
    batch(() => {
      this.hold.value = null;
      if (hold?.by === 'placing') this.pick([]);
    });
    return hold !== null;
  }

  /** Runs something that must see the outcome of all that this player has done so far. */
  inTurn(act: () => unknown): void {
    this.lastAct = this.lastAct.then(() => this.controller.player?.answered).then(act);
  }

  share(): SharedPointer {
    const carry = this.carry.value ?? this.sent.value;
    return carry ? share(carry, this.state.peek().table) : {};
  }

  private async send(carry: Carry, moves: readonly Move[]): Promise<void> {
    const { controller, sent } = this;
    sent.value = carry;
    await controller.edit({ kind: 'move', moves, ...(carry.isWheel && { wheel: true }) });
    if (sent.peek() === carry) sent.value = null;
  }

  /** Lets go of pieces that someone has moved meanwhile, and of a selection that has left the table. */
  giveWay(): void {
    const { pieces } = this.state.value;
    const taken = this.held.value?.find(({ id, at, facing }) => {
      const now = pieces[id];
      return !now || !isSamePoint(now.at, at) || now.facing !== facing;
    });
    if (taken) {
      this.letGo();
      const what = pieces[taken.id]?.at ? 'moved' : 'taken off the table';
      this.tell(`${taken.name} has just been ${what}, so your move was not made`);
    }
    const left = this.picked.value ?? [];
    if (this.hold.value?.by !== 'placing' && left.length < this.controller.picked.value.length)
      this.pick(left);
  }

  private tell(text: string): void {
    this.controller.refuse({ rule: EDIT, text });
  }
}
