import { type Signal, signal } from '@preact/signals';
import { type Report, type RuleId, rulesApplied } from '@sandtable/engine';
import type { Lesson } from '@sandtable/protocol';
import type { Concerns } from './concerns.ts';

/** The quiet between two tips. */
export const REST_MS = 3000;
/** How long something in the log is still worth explaining. */
export const FRESH_MS = 12_000;
/** How long a tip stays when no other is waiting, since the player's eyes are mostly on the table. */
export const LINGER_MS = 20_000;
/** A player who sits and thinks is not read the whole list of what they could do. */
export const OFFERS_PER_DECISION = 2;

/** Time to notice a tip, and to read it at about 200 words a minute. */
export function readingTime({ line }: Lesson): number {
  return 3000 + 50 * line.length;
}

/** With the line in it, a rule that reads differently in another scenario is taught again. */
function keyOf({ rule, line }: Lesson): string {
  return `${rule}: ${line}`;
}

/** A rule that has taken effect, when it did, and in which stage of the game. */
interface News {
  readonly rule: RuleId;
  readonly at: number;
  readonly stage: string;
}

/**
 * Chooses the one tip to show. There is no queue: it picks from what matters now, so a rule that was passed
 * over or cut short comes up when it next matters. Its time moves only by `tick`, and so stands still while nobody looks.
 */
export class Tutor {
  readonly tip = signal<Lesson | null>(null);
  private now = 0;
  private shownAt = 0;
  private quietUntil = 0;
  private offersLeft = OFFERS_PER_DECISION;
  /** The latest revision first. */
  private happened: readonly News[] = [];
  private stage: string | undefined;
  /** The rules of the player's decision. Empty while they have none. */
  private atHand: readonly RuleId[] = [];
  /** How far the game has moved on since the tip was shown. */
  private movedOn: 'none' | 'revision' | 'stage' = 'none';
  private lastChoice: Lesson | undefined;

  constructor(
    private readonly lessons: readonly Lesson[],
    private readonly learnt: Signal<readonly string[]>,
  ) {}

  /** The game has moved on by a revision, which leaves it in `stage`. */
  witness(reports: readonly Report[], stage: string): void {
    const before = this.stage ?? stage;
    // What comes before a heading, or with none, happened in the stage that the revision began in.
    const heading = reports.findLastIndex((report) => report.heading);
    const opening = heading < 0 ? [] : reports.slice(heading);
    const news = [
      ...this.newsIn(opening, stage),
      ...this.newsIn(reports.slice(0, reports.length - opening.length), before),
    ];
    // A player who has answered a decision is done with its rules, and with all that led up to it.
    const older = this.atHand.length > 0 ? [] : this.happened;
    this.happened = [...news.filter(({ rule }) => !this.atHand.includes(rule)), ...older];
    this.atHand = [];
    this.movedOn = stage !== before || this.movedOn === 'stage' ? 'stage' : 'revision';
    this.stage = stage;
    this.offersLeft = OFFERS_PER_DECISION;
  }

  /** `isHeld`: the pointer or the focus is on the tip, which must then stay. */
  tick(milliseconds: number, concerns: Concerns, isHeld = false): void {
    this.now += milliseconds;
    this.atHand = [...concerns.immediate, ...concerns.offered];
    // An earlier stage is explained only to a player who has nothing to decide in this one.
    this.happened = this.happened.filter(
      ({ at, stage }) => this.now - at <= FRESH_MS && (stage === this.stage || this.atHand.length === 0),
    );
    const tip = this.tip.peek();
    const shownFor = this.now - this.shownAt;
    const isRead = tip !== null && shownFor >= readingTime(tip);
    if (isRead) this.learn(tip);
    if (tip && isHeld) return;

    // A refusal cannot wait. The tip that it cuts short is not learnt, and so comes again.
    const refused = this.firstNew(concerns.refused);
    if (refused && refused !== tip) this.show(refused);
    else if (!tip) this.showNext(concerns);
    else if (this.isLeftBehind(tip)) this.tip.value = null;
    else if (isRead && (shownFor >= LINGER_MS || this.pressing(concerns))) this.dismiss();
  }

  dismiss(): void {
    const tip = this.tip.peek();
    if (tip) this.learn(tip);
    this.tip.value = null;
    this.quietUntil = this.now + REST_MS;
  }

  /** What the log tells comes before bookkeeping. */
  private newsIn(reports: readonly Report[], stage: string): News[] {
    const told = reports.toSorted((a, b) => Number(!a.text) - Number(!b.text));
    return rulesApplied(told).map((rule) => ({ rule, at: this.now, stage }));
  }

  /** Whether the game has gone on to a stage, or a decision of the player's, that has nothing to do with a tip. */
  private isLeftBehind({ rule, isGoal }: Lesson): boolean {
    const hasMovedOn = this.movedOn === 'stage' || (this.movedOn === 'revision' && this.atHand.length > 0);
    const matters = isGoal || this.atHand.includes(rule) || this.happened.some((news) => news.rule === rule);
    return hasMovedOn && !matters;
  }

  private showNext(concerns: Concerns): void {
    const pressing = this.pressing(concerns);
    const choice = pressing ?? (this.offersLeft > 0 ? this.firstNew(concerns.offered) : undefined);
    // A rule must be chosen on two ticks in a row, or a pointer that only crossed a button would bring a tip.
    const isSteady = choice === this.lastChoice;
    this.lastChoice = choice;
    if (!choice || !isSteady || this.now < this.quietUntil) return;
    if (!pressing) this.offersLeft -= 1;
    this.show(choice);
  }

  /** Goals come before the log, since they take effect too late to be of use. */
  private pressing({ immediate }: Concerns): Lesson | undefined {
    const goals = this.lessons.filter(({ isGoal }) => isGoal);
    return this.firstNew([...immediate, ...[...goals, ...this.happened].map(({ rule }) => rule)]);
  }

  private firstNew(rules: readonly RuleId[]): Lesson | undefined {
    return [...new Set(rules)]
      .map((rule) => this.lessons.find((lesson) => lesson.rule === rule))
      .find((lesson) => lesson && !this.knows(lesson));
  }

  private show(lesson: Lesson): void {
    this.tip.value = lesson;
    this.shownAt = this.now;
    this.movedOn = 'none';
    this.lastChoice = undefined;
  }

  private knows(lesson: Lesson): boolean {
    return this.learnt.peek().includes(keyOf(lesson));
  }

  private learn(lesson: Lesson): void {
    if (!this.knows(lesson)) this.learnt.value = [...this.learnt.peek(), keyOf(lesson)];
  }
}
