import type { ReadonlySignal } from '@preact/signals-core';
import { Card } from '../../../shell/ui/card.tsx';
import { words } from '../../../shell/words.ts';
import { fighterWords, wordsOf } from '../fighters/index.ts';
import type { HeroKind, StageName } from '../rules/state.ts';
import { brawlerWords } from '../words.ts';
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

export function HeroPanel({ hud, hero }: Props & { hero: HeroKind }) {
  return (
    <div class="panel" data-keep-clear>
      <Portrait kind={hero} />
      <p class="name">
        {fighterWords[hero].name}
        <Lives hud={hud} />
      </p>
      <Bar kind="health" label={text.health} share={hud.health} />
      <Bar kind="spirit" label={text.spirit} share={hud.spirit} />
      <Score hud={hud} />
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

/** The stage's opening text, shown while play goes on. */
export function Story({ hud, stage }: Props & { stage: ReadonlySignal<StageName> }) {
  const { name, story } = brawlerWords.stages[stage.value];
  if (!hud.showsStory.value) return null;
  return (
    <Card class="story" isPassing>
      <h2>{name}</h2>
      <p>{story}</p>
    </Card>
  );
}

export function Tip({ hud }: Props) {
  const kind = hud.tip.value;
  return kind ? (
    <Card class="story tip" isPassing>
      <Foe kind={kind} />
    </Card>
  ) : null;
}
