import type { ReadonlySignal } from '@preact/signals-core';
import { words } from '../../../shell/words.ts';
import { wordsOf } from '../fighters/index.ts';
import type { Fighter, StageName } from '../rules/state.ts';
import { brawlerWords } from '../words.ts';
import './caption.css';
import type { HudState } from './hud-state.ts';
import './hud.css';
import { Foe, Portrait } from './portrait.tsx';

const text = brawlerWords.hud;

interface Props {
  hud: HudState;
}

function Bar(props: { kind: 'health' | 'spirit'; label: string; share: ReadonlySignal<number> }) {
  const { kind, label, share } = props;
  const percent = Math.ceil(100 * share.value);
  const emptied = { translate: `${percent - 100}%` };
  return (
    <div class={`bar ${kind}`} role="meter" aria-label={label} aria-valuenow={percent}>
      <span>
        <i class="lost" style={emptied} />
        <i class="left" style={emptied} />
      </span>
    </div>
  );
}

function Lives({ hud }: Props) {
  const lives = hud.lives.value;
  return (
    <span class="lives" role="img" aria-label={text.lives(lives)}>
      {Array.from({ length: lives }, (_, life) => (
        <i key={life} />
      ))}
    </span>
  );
}

function Score({ hud }: Props) {
  return (
    <p class="score" role="group" aria-label={words.hud.score}>
      {words.number(hud.score.value)}
    </p>
  );
}

/** The lives and the score are shared, and shown in player one's panel. */
export function HeroPanel({ hud, heroes, seat }: Props & { heroes: readonly Fighter[]; seat: number }) {
  const { kind } = heroes[seat]!;
  const { health, spirit } = hud.heroes[seat]!;
  const { name } = wordsOf(kind);
  return (
    <div
      class={seat === 0 ? 'panel' : 'panel partner'}
      role="group"
      aria-label={name}
      data-seat={heroes.length > 1 ? seat + 1 : undefined}
      data-keep-clear
    >
      <Portrait kind={kind} />
      <p class="name">
        <span>{name}</span>
        {seat === 0 && <Lives hud={hud} />}
      </p>
      <Bar kind="health" label={text.health} share={health} />
      <Bar kind="spirit" label={text.spirit} share={spirit} />
      {seat === 0 && <Score hud={hud} />}
    </div>
  );
}

export function BossPanel({ hud }: Props) {
  const boss = hud.boss.value;
  if (!boss) return null;
  const name = boss.rank === 'shadow' ? brawlerWords.shadow : wordsOf(boss.kind).name;
  return (
    <div class="panel boss" data-rank={boss.rank} data-keep-clear>
      <Portrait kind={boss.kind} />
      <p class="name">
        <span>{name}</span>
      </p>
      <Bar kind="health" label={name} share={hud.bossHealth} />
    </div>
  );
}

export function Combo({ hud }: Props) {
  const hits = hud.combo.value;
  // A new key restarts the animation.
  return hits < 2 ? null : (
    <p key={hits} class="combo">
      <b>{hits}</b> {text.hits}
    </p>
  );
}

export function GoSign({ hud }: Props) {
  return (
    <p class="go" hidden={!hud.showsGo.value || hud.showsStory.value}>
      {text.go}
    </p>
  );
}

/** One thing at a time, the most urgent first. Play goes on meanwhile. */
export function Caption({ hud, stage }: Props & { stage: ReadonlySignal<StageName> }) {
  const [tip, fallen, place] = [hud.tip.value, hud.fallen.value, brawlerWords.stages[stage.value]];
  const warning = fallen
    ? text.fallen(wordsOf(fallen).name)
    : tip && 'hazard' in tip && brawlerWords.hazards[tip.hazard];
  if (warning) return <p class="caption warning">{warning}</p>;
  if (tip && 'foe' in tip)
    return (
      <div class="caption">
        <Foe kind={tip.foe} />
      </div>
    );
  if (!hud.showsStory.value || !('story' in place)) return null;
  return (
    <div class="caption story">
      <h2>{place.name}</h2> {place.story}
    </div>
  );
}
