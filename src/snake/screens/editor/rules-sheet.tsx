import type { RefObject } from 'preact';
import { useMemo } from 'preact/hooks';
import { randomSeed } from '../../../platform/seed.ts';
import { Button } from '../../../shell/ui/button.tsx';
import { Options, Slider } from '../../../shell/ui/fields.tsx';
import { editorWords as text } from '../../../shell/words/editor.ts';
import { words } from '../../../shell/words/first.ts';
import { modifierWords } from '../../../shell/words/modifiers.ts';
import { pageWords } from '../../../shell/words/pages.ts';
import { type Draft, LONGEST_DRAWN_SIDE, levelOf } from '../../content/editing/draft.ts';
import { resize, toggleModifier } from '../../content/editing/level-edits.ts';
import { charactersOf, clipName } from '../../content/editing/level-name.ts';
import { LONGEST_NAME } from '../../content/level.ts';
import { FOOD_COUNTS, STEP_TIMES_MS } from '../../content/presets.ts';
import type { Size } from '../../rules/grid.ts';
import { MODIFIER_NAMES } from '../../rules/modifiers/index.ts';
import { LIMITS, type Setup } from '../../rules/setup.ts';
import type { Desk } from './desk.ts';

const LARGEST_SLIDER_GOAL = 100;
const { modes } = pageWords;

function starsOf(draft: Draft): string {
  const { bestSteps, starSteps } = draft;
  const source = bestSteps ? text.starsTested(bestSteps) : starSteps ? text.starsCopied : text.starsEstimated;
  return `${text.stars(levelOf(draft).starSteps)} ${source}`;
}

export function RulesSheet({ desk, sheet }: { desk: Desk; sheet: RefObject<HTMLElement | null> }) {
  const draft = desk.draft.value;
  const { name, setup } = draft;
  const stars = useMemo(() => starsOf(draft), [draft]);
  const set = (part: Partial<Setup>, gesture?: string) =>
    desk.edit((before) => ({ ...before, ...part }), gesture);
  const sideSlider = (label: string, side: keyof Size) => (
    <Slider
      label={label}
      min={LIMITS.side.min}
      max={LONGEST_DRAWN_SIDE}
      value={setup[side]}
      text={words.number(setup[side])}
      onChange={(cells) => desk.edit((before) => resize(before, { ...before, [side]: cells }), side)}
    />
  );
  return (
    <section ref={sheet} class="sheet rules" tabIndex={-1} aria-label={text.rules}>
      <div>
        <label class="field">
          <span class="legend">{text.name}</span>
          <input
            type="text"
            dir="auto"
            value={name}
            placeholder={text.untitled}
            onInput={(event) => desk.rename(clipName(event.currentTarget.value))}
          />
        </label>
        <p class="aside">{text.nameLength(charactersOf(name).length, LONGEST_NAME)}</p>
      </div>
      <div>
        {sideSlider(modes.columns, 'width')}
        {sideSlider(modes.rows, 'height')}
        <p class="aside">{text.sizeLimit(LONGEST_DRAWN_SIDE)}</p>
      </div>
      <div>
        <Slider
          label={text.goal}
          min={1}
          max={Math.max(LARGEST_SLIDER_GOAL, setup.goal)}
          value={setup.goal}
          text={words.number(setup.goal)}
          onChange={(goal) => set({ goal }, 'goal')}
        />
        <p class="aside">{stars}</p>
      </div>
      <Slider
        label={modes.speed}
        min={0}
        max={STEP_TIMES_MS.length - 1}
        value={STEP_TIMES_MS.filter((ms) => ms > setup.stepMs).length}
        text={modes.stepTime(setup.stepMs)}
        onChange={(index) => set({ stepMs: STEP_TIMES_MS[index] }, 'speed')}
      />
      <Options
        label={modes.foods}
        options={FOOD_COUNTS}
        isPicked={(foods) => foods === setup.foods}
        onPick={(foods) => set({ foods })}
      >
        {words.number}
      </Options>
      <Button onClick={() => set({ seed: randomSeed() })}>{text.shuffle}</Button>
      <Options
        label={modes.modifiers}
        multiple
        options={MODIFIER_NAMES}
        isPicked={(mod) => setup.mods.includes(mod)}
        onPick={(mod) => desk.edit((before) => toggleModifier(before, mod))}
      >
        {(mod) => modifierWords[mod].name}
      </Options>
      {desk.problems.value.map(({ kind, reason }) => (
        <p key={kind} class="aside problem">
          {reason}
        </p>
      ))}
      {setup.mods.map((mod) => (
        <p key={mod} class="aside">
          <b>{modifierWords[mod].name}</b> {modifierWords[mod].about}
        </p>
      ))}
      <p class="aside keys">{text.keys}</p>
    </section>
  );
}
