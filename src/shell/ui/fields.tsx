import type { ComponentChildren } from 'preact';
import type { Setting } from '../settings/settings.ts';
import { Range, type RangeProps } from './range.tsx';

interface OptionsProps<T> {
  label: string;
  /** `pictures` is a grid, and `chips` a line of short words. */
  layout?: 'chips' | 'pictures';
  /** Lets any number be picked, instead of one. */
  multiple?: boolean;
  options: readonly T[];
  isPicked: (option: T) => boolean;
  isDisabled?: (option: T) => boolean;
  onPick: (option: T) => void;
  children: (option: T) => ComponentChildren;
}

export function Options<T>({
  label,
  layout = 'chips',
  multiple,
  options,
  isPicked,
  isDisabled,
  onPick,
  children,
}: OptionsProps<T>) {
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class={`options ${layout}`}>
        {options.map((option) => (
          <label key={option} class="option">
            <input
              type={multiple ? 'checkbox' : 'radio'}
              name={label}
              checked={isPicked(option)}
              disabled={isDisabled?.(option)}
              onChange={() => onPick(option)}
            />
            {children(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Picks the value of a setting. */
export function SettingOptions<T>({
  setting,
  ...props
}: Omit<OptionsProps<T>, 'isPicked' | 'onPick'> & { setting: Setting<T> }) {
  return (
    <Options
      {...props}
      isPicked={(option) => option === setting.value}
      onPick={(option) => (setting.value = option)}
    />
  );
}

export function Slider({ label, ...range }: RangeProps & { label: string }) {
  return (
    <label class="field slider">
      <span class="legend">{label}</span>
      <span aria-hidden="true">{range.text}</span>
      <Range {...range} />
    </label>
  );
}
