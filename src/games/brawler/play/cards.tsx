import { useAnnouncement } from '../../../shell/cards.ts';
import { duration } from '../../../shell/i18n/format.ts';
import { navigate } from '../../../shell/router.ts';
import { Button } from '../../../shell/ui/button.tsx';
import { Card } from '../../../shell/ui/card.tsx';
import { Options } from '../../../shell/ui/fields.tsx';
import { uiWords } from '../../../shell/ui/words.ts';
import { words } from '../../../shell/words.ts';
import { fighterWords } from '../fighters/index.ts';
import { TICK_MS } from '../rules/state.ts';
import { brawlerWords } from '../words.ts';
import type { BrawlSession } from './brawl-session.ts';
import type { Campaign } from './campaign.ts';
import './cards.css';
import { type Choice, linkOf } from './link.ts';
import { TouchMoves } from './move-lists.tsx';
import { Portrait } from './portrait.tsx';

const text = brawlerWords.cards;

interface Props {
  screen: BrawlSession;
}

export function Cards({ screen }: Props) {
  const phase = screen.game.phase.value;
  if (phase === 'playing') return null;
  return phase === 'paused' ? <PauseCard screen={screen} /> : <EndCard screen={screen} />;
}

function Leave({ choice: { hero, difficulty } }: { choice: Choice }) {
  return (
    <Button onClick={() => navigate(linkOf({ hero, difficulty, boxes: false, still: false }))}>
      {text.leave}
    </Button>
  );
}

function PauseCard({ screen }: Props) {
  const { choice, brawl } = screen.campaign;
  return (
    <Card class="veiling" isModal>
      <h2>{uiWords.paused}</h2>
      <p class="aside">
        {brawlerWords.stages[brawl.value.stage].name} · {brawlerWords.difficulties[choice.difficulty]}
      </p>
      {choice.stage === 'yard' ? (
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
      ) : (
        <TouchMoves />
      )}
      <div class="button-row">
        <Leave choice={choice} />
        <Button kind="main" onClick={() => screen.resume()}>
          {uiWords.resume}
        </Button>
      </div>
    </Card>
  );
}

function wordsOfEnd({ brawl, choice, isFinished }: Campaign) {
  const { end, stage } = brawl.value;
  if (end === 'defeated')
    return { kind: 'defeat', title: text.defeated, line: text.retry, action: uiWords.playAgain };
  if (isFinished && stage !== 'yard') {
    return {
      kind: 'ending',
      title: text.victory,
      line: fighterWords[choice.hero].ending,
      action: uiWords.playAgain,
    };
  }
  const title = text.cleared(brawlerWords.stages[stage].name);
  return { kind: 'cleared', title, line: '', action: isFinished ? uiWords.playAgain : text.nextStage };
}

function EndCard({ screen }: Props) {
  const { campaign } = screen;
  const { choice, brawl, beaten } = campaign;
  const { kind, title, line, action } = wordsOfEnd(campaign);
  useAnnouncement(uiWords.spoken(title, line, brawl.value.score));
  const figures = [
    [words.hud.score, words.number(brawl.value.score), beaten.value.score],
    [brawlerWords.time, duration(brawl.value.tick * TICK_MS), beaten.value.time],
  ] as const;
  return (
    <Card class={`veiling end ${kind}`} isModal ignoresInput={screen.ignoresInput.value}>
      <header>
        <Portrait kind={choice.hero} />
        <h2>{title}</h2>
      </header>
      {line && <p class="tale">{line}</p>}
      <dl class="figures">
        {figures.map(([label, value, isBest]) => (
          <div key={label} class={isBest ? 'lead' : ''}>
            <dt class="legend">
              {label}
              {isBest && <b class="new-best"> {uiWords.newBest}</b>}
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {choice.still && choice.stage !== 'yard' && <p class="aside">{text.noRecord}</p>}
      <div class="button-row">
        <Leave choice={choice} />
        <Button kind="main" onClick={() => screen.playAgain()}>
          {action}
        </Button>
      </div>
    </Card>
  );
}
