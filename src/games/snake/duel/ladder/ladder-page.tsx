import { navigate } from '../../../../shell/router.ts';
import { Button } from '../../../../shell/ui/button.tsx';
import { Icon } from '../../../../shell/ui/icon.tsx';
import { Page } from '../../../../shell/ui/page.tsx';
import { modifierWords } from '../../modifiers/words.ts';
import { speedName } from '../../play/describe.ts';
import { modeWords } from '../../play/modes/words.ts';
import type { Duel } from '../rounds.ts';
import { duelWords } from '../words.ts';
import type { Climb, Step } from './progress.ts';
import { RivalFace } from './rival-face.tsx';
import { RUNGS, rungLink } from './rungs.ts';
import { ladderWords as text } from './words.ts';

export function LadderPage({ climb: { steps, beaten, next } }: { climb: Climb }) {
  const footer = next && (
    <Button kind="main" onClick={() => navigate(rungLink(next))}>
      {text.next(text.rivals[next.rival].name)}
    </Button>
  );
  return (
    <Page title={text.title} footer={footer}>
      <section class="sheet">
        <p>{next ? `${text.about} ${text.beaten(beaten, RUNGS.length)}` : text.top}</p>
        <ol class="ladder">
          {steps.map((step) => (
            <RungButton key={step.rung.number} step={step} isNext={step.rung === next} />
          ))}
        </ol>
      </section>
    </Page>
  );
}

const describeBoard = ({ rules, size, stepMs, maze, mods = [] }: Duel) =>
  [
    duelWords.games[rules].name,
    modeWords.size(size.width, size.height),
    speedName(stepMs),
    maze ? modeWords.namedMaze(modeWords.mazes[maze]) : [],
    mods.map((name) => modifierWords[name].name),
  ]
    .flat()
    .join(' · ');

function RungButton({ step: { rung, played, won, isOpen }, isNext }: { step: Step; isNext: boolean }) {
  const { name, habit } = text.rivals[rung.rival];
  return (
    <li>
      <button
        type="button"
        disabled={!isOpen}
        aria-current={isNext ? 'step' : undefined}
        onClick={() => navigate(rungLink(rung))}
      >
        <RivalFace rival={rung.rival} isHidden={!isOpen} />
        <span>
          <b>
            {rung.number}. {name}
            {won > 0 && <Icon name="star" />}
          </b>
          <span>{isOpen ? habit : text.beatFirst(text.rivals[RUNGS[rung.number - 2]!.rival].name)}</span>
          <small>{describeBoard(rung.duel)}</small>
          {played > 0 && <small>{duelWords.records.won(won, played)}</small>}
        </span>
      </button>
    </li>
  );
}
