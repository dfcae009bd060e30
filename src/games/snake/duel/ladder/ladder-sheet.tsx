import { navigate } from '../../../../shell/router.ts';
import { Button } from '../../../../shell/ui/button.tsx';
import type { Climb } from './progress.ts';
import { RivalFace } from './rival-face.tsx';
import { LADDER_LINK } from './rungs.ts';
import { ladderWords as text } from './words.ts';

/** The ladder at a glance, and the way to it. */
export function LadderSheet({ climb: { steps, beaten } }: { climb: Climb }) {
  return (
    <section class="sheet ladder-sheet">
      <h2>{text.title}</h2>
      <div>
        {steps.map(({ rung, isOpen }) => (
          <RivalFace key={rung.number} rival={rung.rival} isHidden={!isOpen} />
        ))}
      </div>
      <p>{text.beaten(beaten, steps.length)}</p>
      <Button kind="dark" onClick={() => navigate(LADDER_LINK)}>
        {text.climb}
      </Button>
    </section>
  );
}
