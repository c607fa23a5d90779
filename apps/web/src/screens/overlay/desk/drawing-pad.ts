import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { distance, type Point, whole } from '@sandtable/geometry';
import { type Drawing, LIMITS } from '@sandtable/protocol';

export type Tool = 'move' | Drawing['kind'];

/** A caster's drawings, and the one that they are dragging out. */
export class DrawingPad {
  readonly tool = signal<Tool>('move');
  /** Each state of the drawings so far, so that clearing can be undone too. */
  private readonly history = signal<readonly (readonly Drawing[])[]>([]);
  private readonly draft = signal<Drawing | null>(null);
  readonly canUndo: ReadonlySignal<boolean> = computed(() => this.history.value.length > 0);
  /** The oldest makes way when there are more than can be cast. */
  readonly drawings: ReadonlySignal<readonly Drawing[]> = computed(() =>
    [...(this.history.value.at(-1) ?? []), ...(this.draft.value ? [this.draft.value] : [])].slice(
      -LIMITS.drawings,
    ),
  );

  /** A drag that is shorter than `least` is an accident, and draws nothing. */
  drag(start: Point, end: Point, least: number): void {
    const [from, to] = [whole(start), whole(end)];
    const [tool, length] = [this.tool.peek(), Math.round(distance(from, to))];
    if (tool === 'move' || length <= least) this.draft.value = null;
    else
      this.draft.value =
        tool === 'arrow' ? { kind: tool, from, to } : { kind: tool, centre: from, radius: length };
  }

  release(): void {
    if (this.draft.peek()) this.keep(this.drawings.peek());
  }

  cancel(): void {
    this.draft.value = null;
  }

  undo(): void {
    this.history.value = this.history.peek().slice(0, -1);
  }

  clear(): void {
    if (this.drawings.peek().length > 0) this.keep([]);
  }

  private keep(drawings: readonly Drawing[]): void {
    batch(() => {
      this.history.value = [...this.history.peek(), drawings];
      this.draft.value = null;
    });
  }
}
