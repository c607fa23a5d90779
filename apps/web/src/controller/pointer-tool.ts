import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Offer, Piece, Rules } from '@sandtable/engine';
import { type Angle, add, degrees, type Point } from '@sandtable/geometry';
import { hasStrayed, type Pointer, pullOf } from '../renderer/pointer.ts';
import type { GestureLookup, Handle } from './gesture.ts';
import {
  actingHandle,
  followingOffer,
  handleUnder,
  isOverGhost,
  type PointerContext,
  pieceUnder,
  pressAgain,
  startDrag,
} from './hit-test.ts';
import type { Plan } from './plan.ts';
import { planClick } from './plan-click.ts';
import { HOVERING, IGNORING, type PointerPhase, PREVIEWING } from './pointer-phase.ts';

/** What one press of a key turns a block by. */
export const TURN_STEP: Angle = degrees(15);

export interface PointerToolOwner extends PointerContext {
  readonly rules: Rules;
  commit(plan: Plan): void;
}

/** Turns pointer events on the table into plans and commands. It knows no game, no canvas and no network. */
export class PointerTool {
  readonly pointer = signal<Pointer | null>(null);
  /** While the pointer is on its way, a plan has only a quick forecast, so that its ghost keeps up. */
  readonly isTravelling = signal(false);
  readonly isMeasuring = signal(false);
  /** The two points of the ruler, which stays on the table until the next press. */
  readonly ruler = signal<{ readonly from: Point; readonly to: Point } | null>(null);
  private readonly phase = signal<PointerPhase>(HOVERING);
  private readonly gestureOf: GestureLookup;
  private isDown = false;

  readonly hovered: ReadonlySignal<Piece | undefined> = computed(() => {
    const pointer = this.pointer.value;
    return pointer && this.phase.value !== IGNORING ? pieceUnder(this.owner, pointer) : undefined;
  });

  readonly handle: ReadonlySignal<Handle | undefined> = computed(() => actingHandle(this.owner));

  /** The offer whose piece is held, or whose point is being aimed. */
  readonly held: ReadonlySignal<Offer | undefined> = computed(() => {
    const phase = this.phase.value;
    const offer =
      phase.kind === 'dragging'
        ? (phase.offer ?? this.plan.value?.offer)
        : this.owner.selection.draftEditor.value?.offer;
    if (offer) return offer;
    return this.isMeasuring.value ? undefined : followingOffer(this.owner);
  });

  /** What letting go, or clicking, would do. It is worked out afresh from the pointer each time. */
  readonly plan: ReadonlySignal<Plan | undefined> = computed(() => {
    const intent = this.owner.selection.intent.value;
    const pointer = this.pointer.value;
    const phase = this.phase.value;
    if (!intent || !pointer || phase.kind === 'ignoring' || phase.kind === 'measuring') return undefined;
    if (pointer.isOutside || (pointer.finger && phase.kind === 'hovering')) return undefined;
    const { rules, state, selection } = this.owner;
    const aim = {
      referee: { rules, state: state.value, isQuick: this.isTravelling.value },
      pointer,
      pull: pullOf(pointer),
      corners: selection.corners.value,
      turned: selection.turned.value,
      switchedOn: selection.switchedOn.value,
    };
    if (phase.kind === 'dragging') return phase.drag(aim);
    if (this.isMeasuring.value) return undefined;
    const [editor, piece] = [selection.draftEditor.value, this.hovered.value];
    if (editor) return piece && editor.planAgainst(aim.referee, intent.decision, piece);
    return planClick(aim, intent, piece, this.held.value);
  });

  constructor(private readonly owner: PointerToolOwner) {
    this.gestureOf = owner.selection.gestureOf;
  }

  get isDragging(): boolean {
    return this.phase.value.kind === 'dragging';
  }

  /** Whether a tap's plan is waiting to be confirmed. */
  get isPreviewing(): boolean {
    return this.phase.value.kind === 'previewing' && this.plan.value !== undefined;
  }

  /** Whether a piece, a ghost or the ruler's end is being dragged. */
  get isMoving(): boolean {
    return ['dragging', 'measuring', 'adjusting'].includes(this.phase.value.kind);
  }

  /** Whether a finger is moving something, and so hiding it. */
  get isUnderFinger(): boolean {
    const isMoving = this.isMoving || this.phase.value.kind === 'carrying';
    return isMoving && !!this.pointer.value?.finger;
  }

  /** Whether a pointer is on something other than a piece that can be dragged: a block's handle, or a ghost. */
  canGrab(pointer: Pointer): boolean {
    return handleUnder(this.owner, pointer) !== undefined || isOverGhost(this.owner, pointer);
  }

  /** False if the camera may have the drag that follows. */
  press(pointer: Pointer, measures = this.isMeasuring.peek()): boolean {
    this.isDown = true;
    const [tapped, plan] = [this.pointer.peek(), this.plan.peek()];
    const pressedAgain =
      this.isPreviewing && tapped && plan && pressAgain(this.owner, plan, tapped.at, pointer);
    if (pressedAgain) {
      this.phase.value = pressedAgain;
      return true;
    }
    const piece = pieceUnder(this.owner, pointer);
    batch(() => {
      this.pointer.value = pointer;
      this.ruler.value = null;
      this.phase.value = measures
        ? { kind: 'measuring', from: pointer.at }
        : { kind: 'pressed', at: pointer.at, piece };
    });
    return measures || piece !== undefined || this.canGrab(pointer);
  }

  /** A table tool has taken the press. */
  standAside(pointer: Pointer): void {
    this.isDown = true;
    batch(() => {
      this.pointer.value = pointer;
      this.ruler.value = null;
      this.phase.value = IGNORING;
    });
  }

  /** Whether the button is down, and has neither dragged anything nor panned. */
  get isPressed(): boolean {
    return this.phase.value.kind === 'pressed';
  }

  /** Picks up whatever is at the keyboard's cursor, with no button down. */
  lift(pointer: Pointer): void {
    batch(() => {
      this.pointer.value = pointer;
      this.phase.value = this.isMeasuring.peek()
        ? { kind: 'measuring', from: pointer.at }
        : startDrag(this.owner, pieceUnder(this.owner, pointer), pointer);
    });
  }

  /** Does what is on show, as a click or a drop would. */
  confirm(continues = false): void {
    const [pointer, plan] = [this.pointer.peek(), this.plan.peek()];
    // A refusal leaves the piece held, to be tried somewhere else. A group's can still be opened, to adjust.
    if (plan?.preview.refusal && !(continues && plan.draft))
      this.owner.refuse(plan.preview.refusal, plan.command);
    else if (plan && continues && this.gestureOf(plan.offer).hasRoute) this.addCorner();
    else if (pointer) this.finish(plan, this.hovered.peek(), { ...pointer, continues });
  }

  /** The button went down on a piece in the action bar, and may come up anywhere. */
  carry(): void {
    batch(() => {
      this.pointer.value = null;
      this.phase.value = { kind: 'carrying' };
    });
  }

  /** It came up, but not on the table. */
  stopCarrying(): void {
    if (this.phase.peek().kind === 'carrying') this.phase.value = HOVERING;
  }

  move(pointer: Pointer): void {
    batch(() => {
      const before = this.phase.peek();
      if (before.kind === 'pressed' && hasStrayed(pointer, before.at))
        this.phase.value = startDrag(this.owner, before.piece, { ...pointer, at: before.at });
      if (before.kind === 'pressedAgain' && hasStrayed(pointer, before.at))
        this.phase.value = { kind: 'adjusting', offset: before.offset };

      const phase = this.phase.peek();
      if (phase.kind === 'adjusting') this.pointer.value = { ...pointer, at: add(pointer.at, phase.offset) };
      else if (phase.kind !== 'pressedAgain') this.pointer.value = pointer;
      if (phase.kind === 'measuring') this.ruler.value = { from: phase.from, to: pointer.at };
    });
  }

  release(pointer: Pointer): void {
    this.isDown = false;
    this.move(pointer);
    const [phase, plan] = [this.phase.peek(), this.plan.peek()];
    const isTap = phase.kind === 'pressed' && pointer.finger && plan && !this.leavesDraft(plan, pointer);
    // Pieces stand close on a phone, so a quick tap on the next one looks like a double tap. Selecting it costs nothing.
    const onlySelects = phase.kind === 'pressed' && pointer.finger && phase.piece && !plan;
    if (isTap || phase.kind === 'adjusting' || phase.kind === 'pressedAgain') {
      this.phase.value = PREVIEWING;
      if (phase.kind === 'pressedAgain' && !pointer.repeats) this.confirm();
    } else if (phase.kind === 'pressed' && (onlySelects || !pointer.repeats))
      this.finish(plan, phase.piece, pointer);
    else if (plan && (this.isDragging || phase.kind === 'carrying')) this.finish(plan, undefined, pointer);
    else this.phase.value = HOVERING;
  }

  /** The press is over, but was not released on purpose. */
  interrupt(): void {
    this.isDown = false;
    this.letGo();
  }

  leave(): void {
    if (this.phase.peek().kind === 'hovering') this.pointer.value = null;
  }

  /** Fixes the route so far, so that it goes on from its present end. */
  addCorner(): void {
    const plan = this.plan.peek();
    if (plan?.route && this.gestureOf(plan.offer).hasRoute)
      this.owner.selection.corners.value = plan.route.slice(1);
  }

  /** Turns the held block, clockwise. */
  turn(by: Angle): void {
    const { turned } = this.owner.selection;
    const held = this.held.peek();
    if (!held || !this.gestureOf(held).canTurn) return;
    // The first press goes on from the facing that the drag has given it.
    const { at, facing = 0 } = this.owner.state.peek().pieces[held.piece ?? ''] ?? {};
    const soFar = at ? (this.plan.peek()?.facing ?? facing) - facing : 0;
    turned.value = (turned.peek() ?? soFar) + by;
  }

  /** Lets go of whatever is held, and gives no command. */
  letGo(): void {
    batch(() => {
      this.phase.value = this.isDown ? IGNORING : HOVERING;
      if (this.pointer.peek()?.keyed) this.pointer.value = null;
      this.owner.selection.resetSteering();
    });
  }

  /** Steps back once: from a drag, then the ruler, then a draft or a pressed button, then the selection. */
  cancel(): void {
    const { selection } = this.owner;
    if (!['hovering', 'measuring'].includes(this.phase.peek().kind)) this.letGo();
    else if (this.isMeasuring.peek() || this.ruler.peek()) this.putRulerAway();
    else if (selection.armed.peek().length > 0 || selection.draft.peek()) selection.arm([]);
    else selection.clear();
  }

  putRulerAway(): void {
    batch(() => {
      if (this.phase.peek().kind === 'measuring') this.phase.value = this.isDown ? IGNORING : HOVERING;
      this.isMeasuring.value = false;
      this.ruler.value = null;
    });
  }

  /** Whether a click leaves its plan on the table as a draft. A click on a target never does. */
  private leavesDraft({ offer, command, draft }: Plan, { continues }: Pointer): boolean {
    return !!draft && !command.target && !!(continues || this.gestureOf(offer).draftsOnClick);
  }

  private finish(plan: Plan | undefined, piece: Piece | undefined, pointer: Pointer): void {
    const wasDragging = this.isDragging;
    batch(() => {
      this.phase.value = HOVERING;
      if (wasDragging && plan) this.drop(plan);
      else this.click(piece, plan, pointer);
    });
  }

  private drop(plan: Plan): void {
    this.owner.selection.resetSteering();
    if (plan.draft) this.owner.selection.draft.value = plan.draft;
    // A piece that is put back where it stood was never moved.
    else if (plan.command.route?.length !== 0) this.attempt(plan);
  }

  private click(piece: Piece | undefined, plan: Plan | undefined, pointer: Pointer): void {
    const { selection } = this.owner;
    if (plan?.draft && this.leavesDraft(plan, pointer)) selection.draft.value = plan.draft;
    else if (plan && pointer.continues && this.gestureOf(plan.offer).hasRoute) this.addCorner();
    else if (plan) this.attempt(plan);
    else if (!this.keepsSelection(piece, pointer)) selection.select(piece?.id ?? null);
  }

  /** A click on the knob is not one on the ground, and a stray click must not cost a draft. */
  private keepsSelection(piece: Piece | undefined, pointer: Pointer): boolean {
    const { draft, intent } = this.owner.selection;
    if (!draft.peek()) return !piece && !!handleUnder(this.owner, pointer);
    const { acting, decision } = intent.peek() ?? {};
    return !piece || piece.id === acting || piece.seat !== decision?.seat || isOverGhost(this.owner, pointer);
  }

  private attempt(plan: Plan): void {
    if (plan.preview.refusal) this.owner.refuse(plan.preview.refusal, plan.command);
    else if (plan.isUnfinished) this.owner.selection.corners.value = plan.route?.slice(1) ?? [];
    else if (plan.command.drill?.length !== 0) this.owner.commit(plan);
  }
}
