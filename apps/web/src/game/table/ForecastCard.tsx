import { baseOf, bodiesOf, type Forecast, type GameState, tableShape } from '@sandtable/engine';
import {
  add,
  type Circle,
  circle,
  distance,
  INCH,
  legs,
  type Point,
  routeEnd,
  scale,
  toward,
} from '@sandtable/geometry';
import type { VNode } from 'preact';
import { offerOf } from '../../tools/draft.ts';
import type { Plan } from '../../tools/plan.ts';
import { describeOffer } from '../bar/describe-offer.ts';
import { signed } from '../signed.ts';
import type { Sitting } from '../sitting.ts';
import { OddsTable } from './OddsTable.tsx';
import { DraftButtons, PendingButtons, TapButtons } from './PlanButtons.tsx';
import { useClearSpot } from './useClearSpot.ts';
import './ForecastCard.css';

function PoolTable({ pool }: { pool: NonNullable<Forecast['pool']> }): VNode {
  return (
    <div>
      <b class="pool-total">{pool.title}</b>
      <p class="muted">{pool.need}</p>
      <ul class="pool">
        {pool.sources.map(({ label, dice }, index) => (
          <li key={label}>
            <b>{index === 0 ? dice : signed(dice)}</b> {label}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The extras that are not in the pool: the key that adds each, or why it cannot help against this target. */
function UnusedOptions({
  plan: { offer, command },
  switchedOn,
}: {
  plan: Plan;
  switchedOn: ReadonlySet<string>;
}): VNode {
  const options = offer.options ?? [];
  const reasons = options.flatMap(
    ({ id, unavailable }) => (switchedOn.has(id) && unavailable(command.target)?.text) || [],
  );
  return (
    <ul class="forecast-options">
      {[...new Set(reasons)].map((reason) => (
        <li key={reason}>Left out: {reason}</li>
      ))}
      {options.map(
        ({ id, label, unavailable }, index) =>
          !switchedOn.has(id) &&
          !unavailable(command.target) && (
            <li key={id} class="for-keys">
              <kbd>{index + 1}</kbd> {label}
            </li>
          ),
      )}
    </ul>
  );
}

function around(bases: readonly Circle[]): Circle | undefined {
  if (bases.length === 0) return undefined;
  const centre = scale(bases.map((base) => base.centre).reduce(add), 1 / bases.length);
  return circle(centre, Math.max(INCH, ...bases.map((base) => distance(centre, base.centre) + base.radius)));
}

/** What the card is about, and so must stand clear of. */
function anchorOf(state: GameState, { command, route, draft, offer, preview }: Plan): Circle | undefined {
  const { input } = offer;
  if (route) return around([circle(routeEnd(route), state.pieces[offer.piece ?? '']?.radius ?? 0)]);
  if (draft && !command.target)
    return around(draft.routes.map((each) => circle(routeEnd(each), offerOf(draft).input.radius)));
  if (input.kind === 'choose' && input.shape) return circle(input.shape.centre, INCH);
  const subject = command.target ?? (preview.refusal ? undefined : preview.forecast.odds?.[0]?.piece);
  return around(bodiesOf(state, subject ?? '').map(baseOf));
}

/** What the card should leave in view: the pieces, the route, and the lines and arrows foreseen. */
function pointsOfInterest(
  { rules, state: { value: state } }: Sitting,
  { route, draft, preview }: Plan,
): Point[] {
  const marks = preview.refusal ? [] : (preview.forecast.marks ?? []);
  const ghosts = [...marks, ...(rules.outlook(state)?.marks ?? [])].flatMap((mark) =>
    mark.kind === 'ghost' ? mark.at : [],
  );
  const along = (from: Point, to: Point, count: number): Point[] =>
    Array.from({ length: count + 1 }, (_, step) => toward(from, to, (distance(from, to) * step) / count));
  return [
    ...Object.values(state.pieces).flatMap(({ at }) => at ?? []),
    ...ghosts,
    ...(draft?.routes.map(routeEnd) ?? []),
    ...(route ? legs(route) : []).flatMap(([from, to]) => along(from, to, 4)),
    ...marks.flatMap((mark) =>
      'to' in mark ? along(mark.from, mark.to, mark.kind === 'arrow' ? 24 : 8) : [],
    ),
  ];
}

function Contents({ sitting, plan, forecast }: { sitting: Sitting; plan: Plan; forecast: Forecast }): VNode {
  const { pool, odds = [], notes = [] } = forecast;
  return (
    <>
      {pool && <PoolTable pool={pool} />}
      <OddsTable state={sitting.state.value} odds={odds} />
      <ul class="forecast-notes">
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      <UnusedOptions plan={plan} switchedOn={sitting.selection.switchedOn.value} />
    </>
  );
}

function isTapped({ hand }: Sitting, plan: Plan): boolean {
  return hand.isWeighing && plan === hand.plan.value;
}

function Summary({ sitting, plan }: { sitting: Sitting; plan: Plan }): VNode {
  const { title, effect } = describeOffer(sitting.state.value, sitting.decision.value, plan);
  return (
    <div class="forecast-summary">
      <b>{title}</b>
      <p>{effect}</p>
    </div>
  );
}

/** Where a card that waits for an answer goes, if its plan is about no place. */
function anchorOfQuestion(sitting: Sitting, plan: Plan): Circle | undefined {
  const [state, pointer] = [sitting.state.value, sitting.hand.pointer.value];
  if (plan !== sitting.pending.value) return pointer ? circle(pointer.at, INCH) : undefined;
  const actor = bodiesOf(state, plan.offer.piece ?? sitting.focus.value ?? '').filter(({ at }) => at);
  return around(actor.map(baseOf)) ?? circle(tableShape(state.table).centre, INCH);
}

function Card({ sitting, plan, at }: { sitting: Sitting; plan: Plan; at: Circle }): VNode {
  const { preview } = plan;
  const card = useClearSpot(at, pointsOfInterest(sitting, plan), sitting.hand.isUnderFinger);
  const isPending = plan === sitting.pending.value;
  return (
    <div ref={card} class={preview.refusal ? 'forecast refused' : 'forecast'}>
      {isPending && <Summary sitting={sitting} plan={plan} />}
      {preview.refusal ? (
        preview.refusal.text
      ) : (
        <Contents sitting={sitting} plan={plan} forecast={preview.forecast} />
      )}
      {plan === sitting.drafted.value && <DraftButtons sitting={sitting} plan={plan} />}
      {isPending && <PendingButtons sitting={sitting} />}
      {isTapped(sitting, plan) && <TapButtons sitting={sitting} plan={plan} />}
    </div>
  );
}

function hasSomethingToSay({ preview }: Plan): boolean {
  return !!(
    preview.refusal ||
    preview.forecast.pool ||
    preview.forecast.odds?.length ||
    preview.forecast.notes?.length
  );
}

/** Beside the target or the ghost: the dice and the odds, or the reason why not. */
export function ForecastCard({ sitting }: { sitting: Sitting }): VNode | null {
  const plan = sitting.plan.value;
  if (!plan || sitting.sent.value) return null;
  const isAsking = plan === sitting.pending.value || isTapped(sitting, plan);
  const at = anchorOf(sitting.state.value, plan) ?? (isAsking ? anchorOfQuestion(sitting, plan) : undefined);
  const isWanted = isAsking || hasSomethingToSay(plan) || plan === sitting.drafted.value;
  return at && isWanted ? <Card sitting={sitting} plan={plan} at={at} /> : null;
}
