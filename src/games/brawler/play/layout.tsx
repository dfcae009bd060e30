import { computed } from '@preact/signals-core';
import { mountCards } from '../../../shell/cards.ts';
import { parts } from '../../../shell/page-parts.ts';
import { navigate } from '../../../shell/router.ts';
import { Eave } from '../../../shell/ui/page.tsx';
import { words } from '../../../shell/words.ts';
import type { BrawlSession } from './brawl-session.ts';
import { Cards } from './cards.tsx';
import { BossPanel, Caption, Combo, GoSign, HeroPanel } from './hud.tsx';
import './layout.css';
import { LessonStrip } from './lesson.tsx';
import { KeyMoves } from './move-lists.tsx';
import { brawlPlayfield } from './playfield.ts';
import { WavePlaque } from './survival.tsx';
import { FightButtons, Stick } from './touch-controls.tsx';

/** Takes the page over from the first picture. `holder` is where the canvas belongs. */
export function mountLayout(screen: BrawlSession): { holder: Element; unmount: () => void } {
  parts.game.classList.add('brawling');
  const unmountCards = mountCards(
    <Layout screen={screen} />,
    brawlPlayfield(
      () => screen.campaign.brawl.peek(),
      () => screen.field,
    ),
  );
  return {
    holder: parts.cards.querySelector('.canvas-holder')!,
    unmount() {
      unmountCards();
      parts.game.classList.remove('brawling');
    },
  };
}

/** Reads no signal itself, so it is rendered once. */
function Layout({ screen }: { screen: BrawlSession }) {
  const { hud, campaign, controls, game, boons } = screen;
  const { heroes, survival, lesson } = campaign.brawl.peek();
  const state = computed(() =>
    screen.isLive.value && boons.offer.value.length > 0 ? 'choosing' : game.phase.value,
  );
  return (
    <div class="brawl" data-state={state} data-heroes={heroes.length}>
      <div class="scene">
        <div class="canvas-holder" />
        <Combo hud={hud} />
        <GoSign hud={hud} />
      </div>
      <header class="brawl-hud">
        {heroes.map(({ id }) => (
          <HeroPanel key={id} hud={hud} heroes={heroes} seat={id} />
        ))}
        <div class="tools">
          <button type="button" aria-label={words.hud.menu} onClick={() => navigate('#/menu')}>
            <Seal mark="M-9-9h18v4H-9ZM-9-2h18v4H-9ZM-9 5h18v4H-9Z" />
          </button>
          <button type="button" aria-label={words.hud.pause} data-control="pause">
            <Seal mark="M-8-9h6V9h-6ZM2-9h6V9H2Z" />
          </button>
        </div>
        <BossPanel hud={hud} />
        <Eave />
      </header>
      <div class="field-notes" role="status">
        {lesson ? (
          <LessonStrip screen={screen} />
        ) : (
          <Caption hud={hud} stage={computed(() => campaign.brawl.value.stage)} />
        )}
      </div>
      {survival && <WavePlaque hud={hud} />}
      <KeyMoves screen={screen} />
      <Stick controls={controls.players[0]!} />
      <FightButtons hud={hud} />
      <Cards screen={screen} />
    </div>
  );
}

function Seal({ mark }: { mark: string }) {
  return (
    <svg viewBox="-25 -25 50 50" aria-hidden="true">
      <use href="#scallop" />
      <path d={mark} />
    </svg>
  );
}
