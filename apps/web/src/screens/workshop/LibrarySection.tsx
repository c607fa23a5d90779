import { Download, Link, PencilRuler, Plus, ScrollText, Trash2 } from 'lucide';
import type { VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { PhaseLink } from '../../components/story/PhaseLink.tsx';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { Entry } from './entries.ts';

interface Props {
  readonly title: string;
  readonly text: string;
  readonly entries: readonly Entry[];
  /** What a new item can start from. */
  readonly templates?: readonly { readonly name: string; create(): void }[];
  /** Shown after the templates, for when there are too many to have a button each. */
  readonly otherTemplates?: VNode;
  /** Opens the table editor. Other kinds of entry link to a page. */
  onEdit(entry: Entry): void;
  onShare(entry: Entry): void;
  onExport(entry: Entry): void;
  onDelete(entry: Entry): void;
}

type Actions = Pick<Props, 'onEdit' | 'onShare' | 'onExport' | 'onDelete'>;

function Row({ entry, onEdit, onShare, onExport, onDelete }: { entry: Entry } & Actions): VNode {
  const { name, isFaulty, path, stored } = entry;
  const facts = [...entry.facts, ...(stored.share ? ['Shared by link'] : [])];
  return (
    <li class="card" aria-label={name}>
      <span>
        <b>
          {path ? (
            <a href={pageUrl(path)}>
              <bdi>{name}</bdi>
            </a>
          ) : (
            <bdi>{name}</bdi>
          )}
        </b>
        <small class="muted">
          {facts.join(' · ')} {isFaulty && <span class="problem">Needs mending</span>}
        </small>
        {stored.problem && (
          <small class="problem">Only this browser has the latest of it. {stored.problem}</small>
        )}
      </span>
      <div>
        {entry.hasPhase && <PhaseLink forceKey={stored.key} />}
        {entry.rosterPath && (
          <a class="button quiet" href={pageUrl(entry.rosterPath)}>
            <Icon of={ScrollText} /> Roster
          </a>
        )}
        {entry.inScenario && (
          <Button look="quiet" icon={PencilRuler} label="Edit" onClick={() => onEdit(entry)} />
        )}
        {!entry.isDamaged && entry.kind !== 'unsaved-table' && (
          <Button look="quiet" icon={Link} aria-label="Share" onClick={() => onShare(entry)} />
        )}
        {entry.export && (
          <Button look="quiet" icon={Download} label="Export" onClick={() => onExport(entry)} />
        )}
        <Button look="quiet" icon={Trash2} aria-label="Delete" onClick={() => onDelete(entry)} />
      </div>
    </li>
  );
}

export function LibrarySection({
  title,
  text,
  entries,
  templates = [],
  otherTemplates,
  ...actions
}: Props): VNode {
  return (
    <section class="sheet saved-items" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <p class="muted">{text}</p>
      </header>
      {entries.length > 0 && (
        <ul class="stack">
          {entries.map((entry) => (
            <Row key={`${entry.kind} ${entry.stored.key}`} entry={entry} {...actions} />
          ))}
        </ul>
      )}
      {templates.length > 0 && (
        <fieldset>
          <legend class="small-print">Start a new one from</legend>
          <div class="button-row">
            {templates.map(({ name, create }) => (
              <Button key={name} icon={Plus} label={name} onClick={create} />
            ))}
            {otherTemplates}
          </div>
        </fieldset>
      )}
    </section>
  );
}
