import { Options, Slider } from '../../../../shell/ui/fields.tsx';
import { words } from '../../../../shell/words.ts';
import type { Size } from '../../rules/grid.ts';
import { LIMITS } from '../../rules/setup.ts';
import { FOOD_COUNTS, STEP_TIMES_MS } from '../../setups/presets.ts';
import { modeWords } from './words.ts';
/** The numbers of a setup, as Modes and the editor both offer them. */

const text = modeWords;
/** Links go further, but on a phone the cells of a larger board are too small to steer by. */
const LONGEST_SLIDER_SIDE = 64;

export function SideFields({
  size,
  onChange,
}: {
  size: Size;
  onChange: (side: keyof Size, cells: number) => void;
}) {
  return (['width', 'height'] as const).map((side) => (
    <Slider
      key={side}
      label={side === 'width' ? text.columns : text.rows}
      min={LIMITS.side.min}
      max={Math.max(LONGEST_SLIDER_SIDE, size[side])}
      value={size[side]}
      text={words.number(size[side])}
      onChange={(cells) => onChange(side, cells)}
    />
  ));
}

export function SpeedField({ stepMs, onChange }: { stepMs: number; onChange: (stepMs: number) => void }) {
  return (
    <Slider
      label={text.speed}
      min={0}
      max={STEP_TIMES_MS.length - 1}
      value={STEP_TIMES_MS.filter((ms) => ms > stepMs).length}
      text={text.stepTime(stepMs)}
      onChange={(index) => onChange(STEP_TIMES_MS[index]!)}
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
