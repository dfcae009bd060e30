import { settings } from './settings.ts';

export function vibrate(patternMs: VibratePattern): void {
  // Chrome logs an error for a vibration before the first tap.
  if (settings.vibration.value && 'vibrate' in navigator && navigator.userActivation.hasBeenActive) {
    setTimeout(() => navigator.vibrate(patternMs));
  }
}
