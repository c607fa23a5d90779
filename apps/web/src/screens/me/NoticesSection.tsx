import type { VNode } from 'preact';
import { PushSwitch } from '../../components/push/PushSwitch.tsx';

export function NoticesSection(): VNode {
  return (
    <section class="sheet">
      <h2>Notices</h2>
      <p>
        While you are away from a game, a notice says that it is your move, that your time is running out,
        that an answer is wanted, or that the game has begun or ended.
      </p>
      <PushSwitch when="it is my move" />
    </section>
  );
}
