import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import './Cut.css';

/** After this, a scene's own standby screen is better than a scene that should have gone. */
const PATIENCE_MS = 15_000;

export interface SceneProps {
  readonly isHidden: boolean;
  onReady(): void;
}

interface Props<Scene> {
  readonly to: Scene;
  children(scene: Scene, props: SceneProps): VNode | null;
}

/** Keeps a scene on show until the next is ready behind it, and then unmounts it. Scenes are told apart by `key`. */
export function Cut<Scene extends { readonly key: string }>({ to, children }: Props<Scene>): VNode {
  const [shown, setShown] = useState(to);
  const isCutting = shown.key !== to.key;
  useEffect(() => {
    if (!isCutting) return undefined;
    const timer = setTimeout(() => setShown(to), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isCutting, to.key]);

  return (
    <>
      {(isCutting ? [shown, to] : [shown]).map((scene) => (
        <div key={scene.key} class={scene === shown ? undefined : 'next-scene'}>
          {children(scene, { isHidden: scene !== shown, onReady: () => setShown(scene) })}
        </div>
      ))}
    </>
  );
}
