import type { ReadonlySignal } from '@preact/signals-core';
import { words } from '../../../shell/words.ts';
import type { HeroKind, StageName } from '../rules/state.ts';
import { brawlerWords } from '../words.ts';
import './hud.css';
import { Foe } from './foe.tsx';
import type { Readings } from './hud-state.ts';
import { Portrait } from './portrait.tsx';

const text = brawlerWords.hud;

interface Props {
  readings: Readings;
}

function Bar({
  kind,
  label,
  share,
}: {
  kind: 'health' | 'spirit';
  label: string;
  share: ReadonlySignal<number>;
}) {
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

function Lives({ readings }: Props) {
  const lives = readings.lives.value;
  return (
    <span class="lives" role="img" aria-label={text.lives(lives)}>
      {Array.from({ length: lives }, (_, life) => (
        <i key={life} />
      ))}
    </span>
  );
}

function Score({ readings }: Props) {
  return (
    <p class="score" role="group" aria-label={words.hud.score}>
      {words.number(readings.score.value)}
    </p>
  );
}

export function HeroPanel({ readings, hero }: Props & { hero: HeroKind }) {
  return (
    <div class="panel">
      <Portrait kind={hero} />
      <p class="name">
        {brawlerWords.fighters[hero]}
        <Lives readings={readings} />
      </p>
      <Bar kind="health" label={text.health} share={readings.health} />
      <Bar kind="spirit" label={text.spirit} share={readings.spirit} />
      <Score readings={readings} />
    </div>
  );
}

export function BossPanel({ readings }: Props) {
  const boss = readings.boss.value;
  if (!boss) return null;
  const name = boss.rank === 'shadow' ? brawlerWords.shadow : brawlerWords.fighters[boss.kind];
  return (
    <div class="panel boss" data-rank={boss.rank}>
      <Portrait kind={boss.kind} />
      <p class="name">
        <span>{name}</span>
      </p>
      <Bar kind="health" label={name} share={readings.bossHealth} />
    </div>
  );
}

export function Combo({ readings }: Props) {
  const hits = readings.combo.value;
  // A new key makes it jump again.
  return hits < 2 ? null : (
    <p key={hits} class="combo">
      <b>{hits}</b> {text.hits}
    </p>
  );
}

export function GoSign({ readings }: Props) {
  return (
    <p class="go" hidden={!readings.showsGo.value || readings.showsStory.value}>
      {text.go}
    </p>
  );
}

/** Opens a stage without stopping it. */
export function Story({ readings, stage }: Props & { stage: ReadonlySignal<StageName> }) {
  const { name, story } = brawlerWords.stages[stage.value];
  return (
    <section class="card story" role="status" hidden={!readings.showsStory.value}>
      <h2>{name}</h2>
      <p>{story}</p>
    </section>
  );
}

export function Tip({ readings }: Props) {
  const kind = readings.tip.value;
  return (
    <section class="card story tip" role="status" hidden={!kind}>
      {kind && <Foe kind={kind} />}
    </section>
  );
}
