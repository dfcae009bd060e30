import { useLayoutEffect } from 'preact/hooks';
import { navigate } from '../../../../shell/router.ts';
import { Button } from '../../../../shell/ui/button.tsx';
import { Dialog, closeDialog, dialog } from '../../../../shell/ui/dialog.tsx';
import { uiWords } from '../../../../shell/ui/words.ts';
import { ScenePicture } from '../../play/scenes/scene-picture.tsx';
import { PACK_WORDS, linkTo, packSeals } from '../packs/pack-puzzle.ts';
import { PACK_NAMES, type PackName, puzzlesOf } from '../packs/packs.ts';
import { SCENES } from '../packs/scenes.ts';
import type { Milestone } from '../puzzle.ts';
import { SealMark } from '../seal-mark.tsx';
import { puzzleWords as text } from '../words.ts';
import './milestone.css';
import type { Progress } from './progress.ts';

/** Long enough for the snake to leave, and the seal to be stamped. */
const AFTER_WIN_MS = 1300;

export const headlineOf = (milestone: Milestone) =>
  milestone === 'lastSeal'
    ? text.milestones.lastSeal
    : text.milestones.opened(PACK_WORDS[milestone.opens].title);

/** Gives a milestone a dialog of its own, a moment after the win. */
export function useMilestone(milestone: Milestone | undefined, progress: Progress): void {
  useLayoutEffect(() => {
    if (!milestone) return undefined;
    const timer = setTimeout(() => {
      dialog.value =
        milestone === 'lastSeal' ? <LastSeal progress={progress} /> : <NewPack pack={milestone.opens} />;
    }, AFTER_WIN_MS);
    return () => clearTimeout(timer);
  }, [milestone]);
}

function NewPack({ pack }: { pack: PackName }) {
  return (
    <Dialog title={headlineOf({ opens: pack })}>
      <div class="opened-pack">
        <ScenePicture scene={SCENES[pack]} />
      </div>
      <p>{PACK_WORDS[pack].about}</p>
      <div class="button-row">
        <Button onClick={closeDialog}>{text.milestones.later}</Button>
        <Button kind="main" onClick={() => navigate(linkTo(puzzlesOf(pack)[0]!))}>
          {text.milestones.visit}
        </Button>
      </div>
    </Dialog>
  );
}

/** The eight scenes round one great seal. */
function LastSeal({ progress }: { progress: Progress }) {
  const held = packSeals(progress.seals.value);
  return (
    <Dialog title={text.milestones.lastSeal}>
      <div class="every-pack">
        {PACK_NAMES.map((pack, order) => (
          <div key={pack} style={{ '--order': order }}>
            <ScenePicture scene={SCENES[pack]} />
          </div>
        ))}
        <SealMark isGold />
      </div>
      <p>{text.milestones.whatIsLeft(held.filter(({ isGold }) => !isGold).length)}</p>
      <div class="button-row">
        <Button onClick={closeDialog}>{uiWords.close}</Button>
        <Button kind="main" onClick={() => navigate('#/puzzles')}>
          {text.title}
        </Button>
      </div>
    </Dialog>
  );
}
