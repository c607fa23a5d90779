import type { ComponentChildren, VNode } from 'preact';
import './ActionBar.css';

interface Props {
  readonly name: string;
  readonly title: string;
  readonly text: string;
  /** It stays at the foot of the window while a form scrolls past. */
  readonly isFoot?: boolean;
  /** What goes under the words and the buttons, such as why a press failed. */
  readonly below?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** Says what to do, with the buttons that do it. */
export function ActionBar({ name, title, text, isFoot, below, children }: Props): VNode {
  return (
    <section class={isFoot ? 'organiser-bar organiser-foot' : 'organiser-bar'} aria-label={name}>
      <div class="organiser-bar-words" aria-live={isFoot ? undefined : 'polite'}>
        <h2 dir="auto">{title}</h2>
        <p class="muted">{text}</p>
      </div>
      <div class="button-row">{children}</div>
      {below}
    </section>
  );
}
