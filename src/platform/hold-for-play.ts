import { holdAudio } from './audio.ts';
import { catchBack } from './interruptions.ts';
import { keepAwake } from './wake-lock.ts';

/** Takes what live play needs from the phone, until the returned function gives it back. */
export function holdForPlay(): () => void {
  const releases = [holdAudio(), keepAwake(), catchBack()];
  return () => releases.forEach((release) => release());
}
