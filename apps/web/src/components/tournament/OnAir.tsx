import type { EventStationChange, OrganiserView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { changeEventStation, useAir } from '../../transport/air.ts';
import { CopyField } from '../../ui/CopyField.tsx';
import { PickerButton } from '../air/PickerButton.tsx';
import { placeOf } from '../air/place-of.ts';
import { useStation } from '../air/useStation.ts';
import { describeDelay } from '../describe-delay.ts';
import { Failure } from '../Failure.tsx';
import { ReplaceLink } from '../ReplaceLink.tsx';
import { useAction } from '../useAction.ts';

interface Props {
  readonly tournament: OrganiserView;
  /** Undefined where the server knows the organiser by their player. */
  readonly secret: string | undefined;
}

/** The organiser's part in an event's stream: its links, its caster and the featured table. */
export function OnAir({ tournament, secret }: Props): VNode {
  const { id, links, delaySeconds, time } = tournament;
  const station = useStation(() => changeEventStation(id, { secret }));
  const air = useAir(id);
  const { error, run } = useAction();
  const choice = station.value?.choice;
  const pending = choice && delaySeconds > 0 && choice.airsAt > time ? choice : undefined;

  async function change(wanted: EventStationChange): Promise<void> {
    station.show(await changeEventStation(id, { secret, ...wanted }));
    air.reload();
  }

  return (
    <section class="sheet" aria-label="On air">
      <h2>On air</h2>
      <p role="status">
        The stream shows <b>{placeOf(tournament, air.value?.game) ?? 'the event’s card'}</b>.
        {pending &&
          ` Your choice, ${placeOf(tournament, pending.game) ?? 'Automatic'}, airs ${describeDelay(delaySeconds)} after you made it, as the games do.`}
      </p>
      <div class="button-row">
        <PickerButton
          label="Choose a table"
          view={tournament}
          featured={(pending ?? air.value)?.game ?? null}
          isAutomatic={pending ? pending.game === null : !air.value?.isChosen}
          onPick={(feature) => change({ feature })}
        />
        <a class="button" href={pageUrl(`/studio/${id}`)} target="_blank" rel="noopener">
          All layouts
        </a>
      </div>
      <CopyField label="The overlay’s link, for OBS at 1920 × 1080" value={links.overlay} />
      {station.value && (
        <>
          <CopyField label="The caster’s link" value={station.value.links.desk} secret />
          <div class="button-row">
            <ReplaceLink
              label="Replace the caster’s link"
              warning="Whoever has the old link can no longer cast. The overlays’ links stay as they are."
              onReplace={() => run(() => change({ replaceDesk: true }))}
            />
            <p class="muted">A caster can feature tables and steer the camera, and cannot judge.</p>
          </div>
        </>
      )}
      <Failure error={error} />
    </section>
  );
}
