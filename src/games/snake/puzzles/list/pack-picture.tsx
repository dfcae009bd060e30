import type { ComponentChild } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PackName } from '../packs/packs.ts';

async function pictureOf(pack: PackName): Promise<ComponentChild> {
  const [{ ScenePicture }, { SCENES }] = await Promise.all([
    import('../../play/scenes/scene-picture.tsx'),
    import('../packs/scenes.ts'),
  ]);
  return <ScenePicture scene={SCENES[pack]} />;
}

/** Drawn once it comes into view, since all eight would double the time that the list takes to open. */
export function PackPicture({ pack }: { pack: PackName }) {
  const [picture, setPicture] = useState<ComponentChild>();
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const watcher = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      void pictureOf(pack).then(setPicture);
    });
    watcher.observe(frame.current!);
    return () => watcher.disconnect();
  }, [pack]);
  return (
    <div ref={frame} class="pack-picture">
      {picture}
    </div>
  );
}
