import type { Choice } from '@sandtable/systems/files';
import {
  Binoculars,
  BookOpen,
  Coins,
  Dumbbell,
  Handshake,
  HeartPulse,
  type IconNode,
  MapPin,
  UserPlus,
  Wrench,
} from 'lucide';
import { Fragment, type VNode } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import { Odds } from './Odds.tsx';

const ICONS: Readonly<Record<string, IconNode>> = {
  begin: BookOpen,
  friendly: Handshake,
  recruit: UserPlus,
  recuperate: HeartPulse,
  barter: Coins,
  scout: Binoculars,
  train: Dumbbell,
  modify: Wrench,
};

interface CardProps {
  readonly choice: Choice;
  readonly isPicked: boolean;
  onPress(choice: Choice): void;
}

function Card({ choice, isPicked, onPress }: CardProps): VNode {
  const { id, label, detail, cost, odds, unavailable, role, location, isQuick } = choice;
  const action = ICONS[id];
  const icon = action ?? (location === undefined ? undefined : MapPin);
  return (
    <button
      type="button"
      class={role ? 'bare-button choice-card way-out' : 'bare-button choice-card'}
      data-choice={id}
      data-once
      aria-disabled={!!unavailable}
      aria-pressed={isQuick || role === 'back' ? undefined : isPicked}
      onClick={() => unavailable || onPress(choice)}
    >
      <span class="choice-title">
        {icon && <Icon of={icon} />}
        <b>
          <bdi>{label}</bdi>
        </b>
        {cost && <span class="choice-cost">{cost}</span>}
      </span>
      {detail && <span class="small-print">{detail}</span>}
      {unavailable ? (
        <span class="choice-why-not">{unavailable}</span>
      ) : (
        action && odds && <Odds odds={odds} />
      )}
    </button>
  );
}

/** The reason that rules out several choices alike, which need be given only once. */
function sharedObstacle([first, ...others]: readonly Choice[]): string | undefined {
  const isShared = others.length > 0 && others.every(({ unavailable }) => unavailable === first?.unavailable);
  return isShared ? first?.unavailable : undefined;
}

interface Props {
  readonly choices: readonly Choice[];
  readonly picked: Choice | undefined;
  onPress(choice: Choice): void;
}

/** Each group has its heading, and the ways out of the step come last. */
export function ChoiceCards({ choices, picked, onPress }: Props): VNode {
  const cardFor = (choice: Choice): VNode => (
    <Card key={choice.id} choice={choice} isPicked={choice === picked} onPress={onPress} />
  );
  const [cards, waysOut] = [choices.filter(({ role }) => !role), choices.filter(({ role }) => role)];

  function groupFor(group: string | undefined): VNode {
    const members = cards.filter((choice) => choice.group === group);
    const whyNone = group && sharedObstacle(members);
    return (
      <Fragment key={group}>
        {group && (
          <h3>
            <bdi>{group}</bdi>
          </h3>
        )}
        {whyNone ? (
          <p class="choice-why-not">{whyNone}</p>
        ) : (
          <div class="choice-cards">{members.map(cardFor)}</div>
        )}
      </Fragment>
    );
  }

  return (
    <>
      {[...new Set(cards.map(({ group }) => group))].map(groupFor)}
      {waysOut.length > 0 && <div class="button-row">{waysOut.map(cardFor)}</div>}
    </>
  );
}
