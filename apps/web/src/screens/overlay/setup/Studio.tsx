import type { ComponentChildren, VNode } from 'preact';
import { pageUrl } from '../../../browser/address.ts';
import { describeDelay } from '../../../components/describe-delay.ts';
import { Page } from '../../../components/Page.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import { CopyField } from '../../../ui/CopyField.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import { type CameraId, EVENT_LAYOUTS, LAYOUTS, type LayoutId, type Settings, TURNS } from '../settings.ts';
import { Source } from './Source.tsx';
import './Studio.css';

const CAMERAS: readonly { id: CameraId; name: string; text: string }[] = [
  { id: 'table', name: 'The whole table', text: 'It never moves.' },
  { id: 'action', name: 'Follow the action', text: 'It glides to each move and each shot.' },
  { id: 'caster', name: 'Follow a caster', text: 'It shows your view, arrows and replays.' },
];

const TURN_CHOICES = TURNS.map((degrees) => ({ id: degrees, name: `${degrees}°` }));

interface Props {
  /** For the browser's tab, and above the heading. */
  readonly name: string;
  readonly heading: string;
  readonly delaySeconds?: number;
  /** The overlays' path, and whether it is to be kept off the screen. */
  readonly path: string;
  readonly isSecret?: boolean;
  readonly hasEvent?: boolean;
  /** The event is a campaign. */
  readonly hasMap?: boolean;
  readonly settings: Settings;
  onChoose(settings: Settings): void;
  /** The desk's link, for one who may cast. */
  readonly desk: { readonly path: string; readonly secret: string } | undefined;
  /** More settings, after the rest. */
  readonly switches?: ComponentChildren;
  /** A sheet to go above the sources, and one to go below. */
  readonly above?: ComponentChildren;
  readonly below?: ComponentChildren;
}

function DeskLinks({ desk }: Pick<Props, 'desk'>): VNode {
  return (
    <section class="sheet" aria-label="Caster’s desk">
      <div>
        <h2>Caster’s desk</h2>
        <p class="muted">Pan, draw and wind the game back, for the links that follow a caster.</p>
      </div>
      {desk ? (
        <>
          <a class="button primary" href={pageUrl(desk.path)} target="_blank" rel="noopener">
            Open the desk
          </a>
          <CopyField
            label="The desk, for another device. Keep it secret"
            value={pageUrl(`${desk.path}#${desk.secret}`)}
            secret
          />
        </>
      ) : (
        <p>To cast, ask the organiser for the caster’s link.</p>
      )}
    </section>
  );
}

function Options({ settings, onChoose, hasEvent, switches }: Props): VNode {
  return (
    <section class="sheet">
      <Choice
        legend="The table’s camera"
        options={CAMERAS}
        chosen={settings.camera}
        onChoose={(camera) => onChoose({ ...settings, camera: camera as CameraId })}
        detail={({ text }) => <small>{text}</small>}
      />
      <div class="stream-turn">
        <Choice
          legend={`Turn the table clockwise${settings.camera === 'caster' ? ', while the desk is closed' : ''}`}
          options={TURN_CHOICES}
          chosen={`${TURNS[settings.quarterTurns]}`}
          onChoose={(turn) => onChoose({ ...settings, quarterTurns: TURNS.indexOf(turn) })}
        />
      </div>
      <Switch
        label="Leave a hole for my own camera"
        isOn={settings.hole}
        onSwitch={(hole) => onChoose({ ...settings, hole })}
      />
      <Switch
        label="Show the players’ own pictures"
        isOn={settings.pictures}
        onSwitch={(pictures) => onChoose({ ...settings, pictures })}
      />
      {hasEvent && (
        <Switch
          label="Turn the pages of long standings and pairings"
          isOn={settings.pages}
          onSwitch={(pages) => onChoose({ ...settings, pages })}
        />
      )}
      {switches}
    </section>
  );
}

/** Where a streamer sees each overlay, and takes its link. */
export function Studio(props: Props): VNode {
  const { name, heading, delaySeconds = 0, path, isSecret = false, hasEvent, settings, desk } = props;
  const source = (layout: LayoutId): VNode => (
    <Source key={layout} path={path} settings={{ ...settings, layout }} isSecret={isSecret} />
  );
  return (
    <Page title={`Stream ${name}`} class="stream">
      <header class="stack">
        <p class="eyebrow">
          <bdi>{name}</bdi>
        </p>
        <h1>{heading}</h1>
        <p class="lede">
          In OBS, add a Browser source, paste a link, and type in its width and height. What is chequered here
          is transparent there.
          {delaySeconds > 0 && ` Every overlay is ${describeDelay(delaySeconds)} behind the players.`}
        </p>
      </header>
      {props.above}
      {props.hasMap && <div class="stream-sources stream-map">{source('map')}</div>}
      <div class="stream-sources">
        <div class="stream-options">
          <Options {...props} />
          <DeskLinks desk={desk} />
        </div>
        {LAYOUTS.map(source)}
      </div>
      {hasEvent && (
        <div class="stream-sources stream-event">
          {EVENT_LAYOUTS.filter((id) => id !== 'map').map(source)}
        </div>
      )}
      {props.below}
    </Page>
  );
}
