import { defineSetting, isOneOf, isText } from '../../shell/settings/settings.ts';

export const CONTROL_LAYOUTS = ['centre', 'left', 'right', 'twoButtons', 'swipe'] as const;

export const snakeSettings = {
  pattern: defineSetting('pattern', 'crescent', isText),
  fruit: defineSetting('fruit', 'persimmon', isText),
  runClock: defineSetting('runClock', false, isOneOf([true, false])),
  controls: defineSetting<(typeof CONTROL_LAYOUTS)[number]>('controls', 'centre', isOneOf(CONTROL_LAYOUTS)),
};

/** The player's own snake and fruit. */
export const chosenArt = () => ({ pattern: snakeSettings.pattern.value, fruit: snakeSettings.fruit.value });
