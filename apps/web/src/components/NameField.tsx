import { LIMITS } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { rememberedName, rememberTypedName } from '../storage/name.ts';
import { syncName } from '../transport/me.ts';

interface Props {
  /** The name that a seat already has. Without it, the field shows the player's. */
  readonly initial?: string;
  onName?(name: string): void;
}

/** A name that could not be sent now is sent by the next page that shows it. */
function trySync(): Promise<unknown> {
  return syncName().catch(() => {});
}

/** Whatever is typed here becomes the `rememberedName`, and the player's name on all their devices. */
export function NameField({ initial, onName }: Props): VNode {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (initial !== undefined) return;
    void trySync().then(() => {
      const input = field.current;
      if (input && input.value.trim() !== rememberedName()) input.value = rememberedName();
    });
  }, []);

  function rename(name: string): void {
    rememberTypedName(name);
    onName?.(name);
  }

  return (
    <label class="stack">
      <span>
        <b>Your name</b> <span class="muted">(optional)</span>
      </span>
      <input
        ref={field}
        dir="auto"
        defaultValue={initial ?? rememberedName()}
        maxLength={LIMITS.nameLength}
        autocomplete="nickname"
        placeholder="Your opponent and viewers see it"
        onInput={(event) => rename(event.currentTarget.value.trim())}
        onChange={trySync}
      />
    </label>
  );
}
