import type { VNode } from 'preact';
import { Lazy } from '../../ui/Lazy.tsx';

export function LazyPushSwitch(): VNode {
  return (
    <Lazy
      load={async () => (await import('./PushSwitch.tsx')).PushSwitch}
      props={{ when: 'it is my move' }}
    />
  );
}
