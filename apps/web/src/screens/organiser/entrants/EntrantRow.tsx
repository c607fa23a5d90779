import type { EntrantView, ListView } from '@sandtable/protocol';
import { Check, Ellipsis, ScrollText, Undo2 } from 'lucide';
import type { VNode } from 'preact';
import { actOnEntrant } from '../../../transport/organiser.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import type { PartProps } from '../useRequest.ts';

const LIST_LOOKS = {
  'handed-in': { icon: ScrollText, look: 'primary', words: 'to read' },
  accepted: { icon: Check, look: 'quiet', words: 'accepted' },
  'sent-back': { icon: Undo2, look: 'quiet', words: 'sent back' },
};

interface Props extends PartProps {
  readonly entrant: EntrantView;
  /** With no list, it is the entrant that is opened. */
  onOpen(list?: ListView): void;
}

function stateOf({ hasDroppedOut, waitsFor }: EntrantView): [look: string, words: string] {
  if (hasDroppedOut) return ['out', 'Dropped out'];
  return waitsFor ? ['waiting', waitsFor] : ['ready', 'Ready'];
}

export function EntrantRow({ event: { view }, request, entrant, onOpen }: Props): VNode {
  const { id, name, bot, isSpare, isCheckedIn, hasDroppedOut, lists } = entrant;
  const [look, state] = stateOf(entrant);

  function listButton(list: ListView): VNode {
    const { icon, look: listLook, words } = LIST_LOOKS[list.status];
    return (
      <Button
        key={list.system}
        look={listLook}
        icon={icon}
        label={<bdi class="one-line">{list.name}</bdi>}
        aria-label={`${list.name}: the list of ${name}, ${words}`}
        onClick={() => onOpen(list)}
      />
    );
  }

  return (
    <li class={`organiser-entrant organiser-entrant-${look}`}>
      <div>
        <b dir="auto">{name}</b>
        <p class="small-print">{[state, bot && 'Bot', isSpare && 'Spare'].filter(Boolean).join(' · ')}</p>
      </div>
      <div class="button-row">
        {lists.map(listButton)}
        {view.needsCheckIn && !bot && !hasDroppedOut && (
          <Switch
            label="Checked in"
            isOn={isCheckedIn}
            onSwitch={(on) => request.send(() => actOnEntrant(view.id, id, { action: 'check-in', on }))}
          />
        )}
      </div>
      <IconButton icon={Ellipsis} label={`Manage ${name}`} onClick={() => onOpen()} />
    </li>
  );
}
