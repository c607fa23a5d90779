import type { Result } from '@sandtable/engine';
import type { VNode } from 'preact';
import { useReloadAfter, whyNotLoaded } from '../../components/MessagePage.tsx';
import type { GameController } from '../../controller/game-controller.ts';
import { Button } from '../../ui/Button.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';

/** The result's code is fetched when the game ends. */
export function LazyResultPanel(props: { controller: GameController; result: Result }): VNode | null {
  const { value: panel, error } = useLoaded(() => import('./ResultPanel.tsx'));
  // Chromium never fetches a failed module again. A viewer's reload could lose their place, or their file.
  useReloadAfter(props.controller.player ? error : undefined);
  if (!error) return panel ? <panel.ResultPanel {...props} /> : null;
  return (
    <p class="notice-strip refusal result-missing" role="alert">
      {whyNotLoaded(error)} <Button label="Reload" onClick={() => location.reload()} />
    </p>
  );
}
