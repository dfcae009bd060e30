import { useLayoutEffect, useRef } from 'preact/hooks';
import { navigate } from '../../../../shell/router.ts';
import { Button } from '../../../../shell/ui/button.tsx';
import { Icon } from '../../../../shell/ui/icon.tsx';
import { useNearScreen } from '../../../../shell/ui/near-screen.ts';
import { Page } from '../../../../shell/ui/page.tsx';
import { Stars, StepTargets } from '../../play/levels/stars.tsx';
import { levelWords } from '../../play/levels/words.ts';
import {
  CHAPTERS,
  type Chapter,
  type Earned,
  JOURNEY_LEVELS,
  type JourneyLevel,
  isUnlocked,
  levelsOf,
  nextLevel,
} from '../levels.ts';
import { linkTo, toEnding } from '../links.ts';
import { describeStars, isFinished } from '../progress.ts';
import { NextReward } from '../reward-row.tsx';
import { RivalFace } from '../rivals/rival-face.tsx';
import { journeyWords as text } from '../words.ts';
import { Scenery } from './scenery.tsx';
import { type Point, landHeightFor, placeOf } from './trail.ts';
import './map.css';

export function MapPage({ earned }: { earned: Earned }) {
  const next = nextLevel(earned);
  const ending = toEnding();
  const footer = (
    <div class="journey-footer">
      {next ? <NextReward earned={earned} /> : <p>{text.finished}</p>}
      <Button kind="main" onClick={() => navigate(next ? linkTo(next) : ending.link)}>
        {next ? text.play(next.number) : ending.label}
      </Button>
    </div>
  );
  return (
    <Page title={text.title} footer={footer}>
      <div class="journey">
        {CHAPTERS.map((chapter) => (
          <Land key={chapter} chapter={chapter} earned={earned} />
        ))}
        <div class="summit">
          <Icon name="star" />
          <p>{describeStars(JOURNEY_LEVELS, earned)}</p>
          {isFinished(earned) && next && (
            <Button kind="dark" icon="watch" onClick={() => navigate(ending.link)}>
              {ending.label}
            </Button>
          )}
        </div>
      </div>
    </Page>
  );
}

function Land({ chapter, earned }: { chapter: Chapter; earned: Earned }) {
  const entries = levelsOf(chapter);
  const height = landHeightFor(entries.length);
  const places = entries.map((_, index) => placeOf(index, height));
  const index = CHAPTERS.indexOf(chapter);
  const [section, isNear] = useNearScreen<HTMLElement>();
  // The map opens at the next level, whose chapter must not wait to be seen.
  const isDrawn = isNear || chapter === nextLevel(earned)?.chapter;
  return (
    <section ref={section} class={chapter} style={{ height: `${height}px` }}>
      {isDrawn && (
        <Scenery
          chapter={chapter}
          height={height}
          places={places}
          reached={entries.findLastIndex((entry) => isUnlocked(entry, earned)) + 1}
          isPassed={earned.has(entries.at(-1)!.id)}
        />
      )}
      <header class="card">
        <p class="aside">
          {text.chapter(index + 1)} · {describeStars(entries, earned)}
        </p>
        <h2>{text.chapters[chapter]}</h2>
      </header>
      {entries.map((entry, row) => (
        <Marker key={entry.id} entry={entry} place={places[row]!} earned={earned} isDrawn={isDrawn} />
      ))}
    </section>
  );
}

interface MarkerProps {
  entry: JourneyLevel;
  place: Point;
  earned: Earned;
  /** Far from the screen, it does without its rival's face. */
  isDrawn: boolean;
}

function Marker({ entry, place, earned, isDrawn }: MarkerProps) {
  const { id, number, level, rival } = entry;
  const stars = earned.get(id) ?? 0;
  const isOpen = isUnlocked(entry, earned);
  const isChapterOpen = levelsOf(entry.chapter).some((each) => isUnlocked(each, earned));
  const isNext = entry === nextLevel(earned);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (isNext) button.current?.scrollIntoView({ block: 'center' });
  }, [isNext]);
  const style = { left: `calc(50% + ${place.x}px)`, top: `${place.y}px` };
  return (
    <>
      <button
        ref={button}
        type="button"
        class={rival ? 'stop rival' : 'stop'}
        style={style}
        disabled={!isOpen}
        aria-current={isNext ? 'step' : undefined}
        aria-label={`${text.level(number, level.name)}, ${isOpen ? levelWords.stars(stars) : text.locked}`}
        onClick={() => navigate(linkTo(entry))}
      >
        <svg class="seal" viewBox="-26 -26 52 52" aria-hidden="true">
          <use href="#scallop" x="1" y="2" fill="var(--shadow)" />
          <use href="#scallop" fill="var(--seal)" />
          <circle r="18" fill="none" stroke="currentColor" stroke-width=".8" />
        </svg>
        {rival ? isDrawn && <RivalFace rival={rival} isHidden={!isChapterOpen} /> : <b>{number}</b>}
        {earned.has(id) && <Stars count={stars} />}
        <span class="tag">{rival ? text.level(number, level.name) : level.name}</span>
      </button>
      {isOpen && (
        <p class="stop-targets" style={style}>
          <StepTargets level={level} />
        </p>
      )}
    </>
  );
}
