import type { TournamentView } from '@sandtable/protocol';
import type { ComponentChildren, VNode } from 'preact';
import { Logo } from './Banner.tsx';
import './Board.css';

export interface BoardProps {
  readonly view: TournamentView;
  /** The game that is on air. */
  readonly featured?: string | null | undefined;
  /** False keeps a long list to its first page. */
  readonly turnsPages?: boolean;
}

interface Props extends BoardProps {
  readonly title: string;
  readonly note: string;
  /** The label of the page on show. With one, the board keeps its full height, so that a short last page moves nothing. */
  readonly page: string;
  readonly children: ComponentChildren;
}

/** The plate of a list, under the event's name and logo. */
export function Board({ view, title, note, page, children }: Props): VNode {
  return (
    <section class={page ? 'plate board board-paged' : 'plate board'} aria-label={title}>
      <header>
        <Logo view={view} />
        <div class="board-titles">
          <p class="plate-title one-line">
            <bdi>{view.name}</bdi>
          </p>
          <h1>{title}</h1>
        </div>
        <p class="board-note">
          <span class="one-line">{note}</span>
          <small>{page}</small>
        </p>
      </header>
      {children}
    </section>
  );
}
