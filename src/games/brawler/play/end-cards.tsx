import { useAnnouncement } from '../../../shell/cards.ts';
import { duration } from '../../../shell/i18n/format.ts';
import { navigate } from '../../../shell/router.ts';
import { Button } from '../../../shell/ui/button.tsx';
import { Card } from '../../../shell/ui/card.tsx';
import { uiWords } from '../../../shell/ui/words.ts';
import { words } from '../../../shell/words.ts';
import { fighterWords } from '../fighters/index.ts';
import { gradeOf } from '../rules/grade.ts';
import { type Brawl, TICK_MS, otherHero } from '../rules/state.ts';
import { brawlerWords } from '../words.ts';
import type { BrawlSession } from './brawl-session.ts';
import type { Campaign } from './campaign.ts';
import { GradeReport } from './grade.tsx';
import { type Choice, newGameLink, titleLink } from './link.ts';
import { Portrait } from './portrait.tsx';
import { Boons } from './survival.tsx';

const text = brawlerWords.cards;

interface Props {
  screen: BrawlSession;
}

export const Leave = ({ choice }: { choice: Choice }) => (
  <Button onClick={() => navigate(titleLink(choice))}>{text.leave}</Button>
);

function wordsOfEnd({ end, stage, survival, lesson }: Brawl, isFinished: boolean) {
  const { playAgain } = uiWords;
  if (survival) return { title: brawlerWords.survival.fallen(survival.wave), line: '', action: playAgain };
  if (end === 'defeated') return { title: text.defeated, line: text.retry, action: playAgain };
  const title = text.cleared(brawlerWords.stages[stage].name);
  if (!lesson) return { title, line: '', action: isFinished ? text.toEnding : text.nextStage };
  const { progress, leave } = brawlerWords.yard;
  return { title, line: progress(lesson.done.length, lesson.moves.length), action: leave };
}

/** The score, beside the wave or the campaign's time. */
function Result({ campaign: { brawl, beaten } }: { campaign: Campaign }) {
  const { score, tick, survival, lesson } = brawl.value;
  const figures = [
    [words.hud.score, words.number(score), beaten.value.score],
    survival
      ? [brawlerWords.survival.waveLabel, words.number(survival.wave), beaten.value.wave]
      : [lesson ? brawlerWords.time : text.totalTime, duration(tick * TICK_MS), beaten.value.time],
  ] as const;
  return (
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
  );
}

function Heading({ brawl: { heroes }, title }: { brawl: Brawl; title: string }) {
  return (
    <header>
      <Portrait kind={heroes[0].kind} />
      <h2>{title}</h2>
      {heroes[1] && <Portrait kind={heroes[1].kind} />}
    </header>
  );
}

/** After each stage, won or lost. */
export function EndCard({ screen }: Props) {
  const { campaign } = screen;
  const { choice } = campaign;
  const brawl = campaign.brawl.value;
  const { title, line, action } = wordsOfEnd(brawl, campaign.isFinished);
  const stageName = brawlerWords.stages[brawl.stage].name;
  const report = brawl.end === 'cleared' ? gradeOf(brawl) : undefined;
  useAnnouncement(
    uiWords.spoken(title, report ? brawlerWords.grades.grade(stageName, report.grade) : line, brawl.score),
  );
  return (
    <Card class={`veiling end ${brawl.end}`} isModal ignoresInput={screen.ignoresInput.value}>
      <Heading brawl={brawl} title={title} />
      {line && <p class="tale">{line}</p>}
      {report && <GradeReport report={report} stageName={stageName} />}
      {brawl.survival && <Boons held={brawl.survival.boons} />}
      <Result campaign={campaign} />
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

/** After the last stage's grade: the end of the tale, and ways to play on. */
export function EndingCard({ screen }: Props) {
  const { choice, brawl } = screen.campaign;
  const { ending } = fighterWords[choice.hero];
  useAnnouncement(`${text.victory}. ${ending}`);
  return (
    <Card class="veiling epilogue" isModal ignoresInput={screen.ignoresInput.value}>
      <Heading brawl={brawl.value} title={text.victory} />
      <p class="tale">{ending}</p>
      <Button kind="main" onClick={() => screen.playAgain()}>
        {text.playAs(fighterWords[otherHero(choice.hero)].name)}
      </Button>
      <div class="button-row">
        {choice.partner !== 'human' && (
          <Button onClick={() => navigate(titleLink({ ...choice, partner: 'human' }))}>
            {brawlerWords.together.human}
          </Button>
        )}
        <Button onClick={() => navigate(newGameLink(choice, 'survival'))}>
          {brawlerWords.stages.survival.name}
        </Button>
        <Leave choice={choice} />
      </div>
    </Card>
  );
}
