import { useState } from 'preact/hooks';
import { Options, Slider } from '../../../../shell/ui/fields.tsx';
import { words } from '../../../../shell/words.ts';
import type { Size } from '../../rules/grid.ts';
import { LIMITS } from '../../rules/setup.ts';
import { FOOD_COUNTS, STEP_TIMES_MS } from '../../setups/presets.ts';
import { speedName } from '../describe.ts';
import { modeWords } from './words.ts';
/** The numbers of a setup, as Modes and the editor both offer them. */

const text = modeWords;
/** Links go further, but on a phone the cells of a larger board are too small to steer by. */
const LONGEST_SLIDER_SIDE = 64;

export function SideFields({
  size,
  longest = LONGEST_SLIDER_SIDE,
  onChange,
}: {
  size: Size;
  longest?: number;
  onChange: (side: keyof Size, cells: number) => void;
}) {
  return (['width', 'height'] as const).map((side) => (
    <Slider
      key={side}
      label={side === 'width' ? text.columns : text.rows}
      min={LIMITS.side.min}
      max={Math.max(longest, size[side])}
      value={size[side]}
      text={words.number(size[side])}
      onChange={(cells) => onChange(side, cells)}
    />
  ));
}

interface SpeedProps {
  stepMs: number;
  /** A preset's own step time, which may lie between the usual stops. */
  ownMs?: number;
  onChange: (stepMs: number) => void;
}

/** The slider can always return to where it began. */
export function SpeedField({ stepMs, ownMs, onChange }: SpeedProps) {
  const [firstMs] = useState(stepMs);
  const stops = [...new Set([...STEP_TIMES_MS, firstMs, ownMs ?? firstMs])].toSorted((a, b) => b - a);
  return (
    <Slider
      label={text.speed}
      min={0}
      max={stops.length - 1}
      value={stops.filter((ms) => ms > stepMs).length}
      text={`${speedName(stepMs)} · ${text.stepTime(stepMs)}`}
      onChange={(index) => onChange(stops[index]!)}
    />
  );
}

export function FoodsField({ foods, onChange }: { foods: number; onChange: (foods: number) => void }) {
  return (
    <Options label={text.foods} options={FOOD_COUNTS} isPicked={(each) => each === foods} onPick={onChange}>
      {words.number}
    </Options>
  );
}
