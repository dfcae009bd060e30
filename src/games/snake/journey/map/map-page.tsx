import { useLayoutEffect, useRef } from 'preact/hooks';
import { navigate } from '../../../../shell/router.ts';
import { Button } from '../../../../shell/ui/button.tsx';
import { Icon } from '../../../../shell/ui/icon.tsx';
import { Page } from '../../../../shell/ui/page.tsx';
import { Stars } from '../../play/levels/stars.tsx';
import { levelWords } from '../../play/levels/words.ts';
import { journeyLevelWords } from '../chapters/words.ts';
import { linkTo } from '../journey-match.ts';
import {
  CHAPTERS,
  type Chapter,
  type Earned,
  JOURNEY_LEVELS,
  type JourneyLevel,
  isUnlocked,
  nextLevel,
} from '../levels.ts';
import { journeyWords as text } from '../words.ts';
import { Scenery } from './scenery.tsx';
import { type Point, landHeightFor, placeOf } from './trail.ts';
import './map.css';

function starsAmong(entries: readonly JourneyLevel[], earned: Earned): string {
  const stars = entries.reduce((sum, { id }) => sum + (earned.get(id) ?? 0), 0);
  return text.stars(stars, entries.length * 3);
}

export function MapPage({ earned }: { earned: Earned }) {
  const next = nextLevel(earned);
  const footer = (
    <div class="journey-footer">
      <p>{next ? journeyLevelWords[next.id].lesson : text.finished}</p>
      {next && (
        <Button kind="main" onClick={() => navigate(linkTo(next))}>
          {text.play(next.number)}
        </Button>
      )}
    </div>
  );
  return (
    <Page title={text.title} footer={footer}>
      <div class="journey">
        {CHAPTERS.map((chapter) => (
          <Land key={chapter} chapter={chapter} earned={earned} />
        ))}
        <p class="summit">
          <Icon name="star" />
          {starsAmong(JOURNEY_LEVELS, earned)}
        </p>
      </div>
    </Page>
  );
}

function Land({ chapter, earned }: { chapter: Chapter; earned: Earned }) {
  const entries = JOURNEY_LEVELS.filter((entry) => entry.chapter === chapter);
  const height = landHeightFor(entries.length);
  const places = entries.map((_, index) => placeOf(index, height));
  const index = CHAPTERS.indexOf(chapter);
  return (
    <section class={chapter} style={{ height: `${height}px` }}>
      <Scenery
        chapter={chapter}
        height={height}
        places={places}
        reached={entries.findLastIndex((entry) => isUnlocked(entry, earned)) + 1}
        isPassed={earned.has(entries.at(-1)!.id)}
      />
      <header class="card">
        <p class="aside">
          {text.chapter(index + 1)} · {starsAmong(entries, earned)}
        </p>
        <h2>{text.chapters[chapter]}</h2>
      </header>
      {entries.map((entry, row) => (
        <Marker key={entry.id} entry={entry} place={places[row]!} earned={earned} />
      ))}
    </section>
  );
}

function Marker({ entry, place, earned }: { entry: JourneyLevel; place: Point; earned: Earned }) {
  const { id, number, level } = entry;
  const stars = earned.get(id) ?? 0;
  const isOpen = isUnlocked(entry, earned);
  const isNext = entry === nextLevel(earned);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (isNext) button.current?.scrollIntoView({ block: 'center' });
  }, [isNext]);
  return (
    <button
      ref={button}
      type="button"
      class="stop"
      style={{ left: `calc(50% + ${place.x}px)`, top: `${place.y}px` }}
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
      <b>{number}</b>
      <span class="tag">
        {level.name}
        {isOpen && <Stars count={stars} />}
      </span>
    </button>
  );
}
