import { navigate } from '../../../shell/router.ts';
import { Button } from '../../../shell/ui/button.tsx';
import { Card } from '../../../shell/ui/card.tsx';
import { dialog } from '../../../shell/ui/dialog.tsx';
import { Options } from '../../../shell/ui/fields.tsx';
import { uiWords } from '../../../shell/ui/words.ts';
import { brawlerWords } from '../words.ts';
import type { BrawlSession } from './brawl-session.ts';
import './cards.css';
import { EndCard, EndingCard, Leave } from './end-cards.tsx';
import { linkOf } from './link.ts';
import { MovesDialog } from './move-lists.tsx';
import { BoonCard } from './survival.tsx';

interface Props {
  screen: BrawlSession;
}

export function Cards({ screen }: Props) {
  const { game, boons, hud, controls } = screen;
  if (game.phase.value === 'paused') return <PauseCard screen={screen} />;
  if (game.phase.value === 'over')
    return screen.showsEnding.value ? <EndingCard screen={screen} /> : <EndCard screen={screen} />;
  if (boons.offer.value.length === 0) return null;
  return <BoonCard choice={boons} wave={hud.wave.value} device={controls.players[0]!.device.value} />;
}

function PauseCard({ screen }: Props) {
  const { choice, brawl } = screen.campaign;
  const isYard = choice.stage === 'yard';
  return (
    <Card class="veiling" isModal>
      <h2>{uiWords.paused}</h2>
      <p class="aside">
        {brawlerWords.stages[brawl.value.stage].name} · {brawlerWords.difficulties[choice.difficulty]}
      </p>
      {isYard && (
        <Options
          label={brawlerWords.yard.legend}
          multiple
          options={['boxes', 'still'] as const}
          isPicked={(name) => choice[name]}
          onPick={(name) =>
            navigate(linkOf({ ...choice, [name]: !choice[name] }), { fresh: true, replace: true })
          }
        >
          {(name) => brawlerWords.yard[name]}
        </Options>
      )}
      <div class="button-row">
        <Button onClick={() => (dialog.value = <MovesDialog screen={screen} />)}>
          {brawlerWords.moves.title}
        </Button>
        {isYard && <Button onClick={() => screen.leaveYard()}>{brawlerWords.yard.leave}</Button>}
      </div>
      <div class="button-row">
        <Leave choice={choice} />
        <Button kind="main" onClick={() => screen.resume()}>
          {uiWords.resume}
        </Button>
      </div>
    </Card>
  );
}
