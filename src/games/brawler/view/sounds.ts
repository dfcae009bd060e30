import type { Sound } from '../../../platform/sound/synth.ts';
import type { Brawl, BrawlEvent } from '../rules/state.ts';

const drum = (hz: number, ms: number, gain: number, atMs = 0): Sound => [
  { wave: 'sine', hz, toHz: hz / 3, ms, gain, atMs },
];
/** The slap of a blow, high enough for a phone's speaker. */
const clap = (hz: number, ms: number, gain: number): Sound => [
  { wave: 'square', hz, toHz: hz / 4, ms, gain },
  { wave: 'sawtooth', hz: hz * 2.7, toHz: hz / 2, ms: ms * 0.7, gain: gain * 0.7 },
];
/** Metal rings in partials that are not harmonics. */
const metal = (hz: number, ms: number, gain: number, bend = 1): Sound =>
  [1, 1.47, 2.09, 2.76].map((ratio) => ({
    wave: 'sine',
    hz: hz * ratio,
    toHz: hz * ratio * bend,
    ms: ms / ratio,
    gain: gain / ratio,
  }));
const whoosh = (hz: number, toHz: number, ms: number): Sound =>
  [1, 1.13, 1.31, 1.58].map((ratio, voice) => ({
    wave: 'triangle',
    hz: hz * ratio,
    toHz: toHz * ratio,
    atMs: voice * 9,
    ms,
    gain: 0.05,
  }));
const tune = (stepMs: number, gain: number, ...pitches: number[]): Sound =>
  pitches.map((hz, note) => ({ wave: 'triangle', hz, atMs: note * stepMs, ms: stepMs * 3, gain }));

const SOUNDS = {
  swung: whoosh(950, 320, 100),
  swungHard: whoosh(700, 150, 200),
  swungSuper: [...whoosh(200, 1100, 320), ...metal(262, 900, 0.2, 1.12)],
  light: [...drum(280, 90, 0.4), ...clap(760, 50, 0.1)],
  heavy: [...drum(190, 220, 0.5), ...clap(520, 110, 0.14)],
  super: [...drum(150, 380, 0.45), ...clap(420, 160, 0.13), ...metal(196, 600, 0.1, 0.92)],
  blocked: metal(1050, 200, 0.16),
  jumped: [{ wave: 'sine', hz: 240, toHz: 520, ms: 120, gain: 0.18 }],
  landed: drum(170, 100, 0.3),
  shot: [{ wave: 'sawtooth', hz: 330, toHz: 210, ms: 90, gain: 0.09 }, ...whoosh(1500, 800, 140)],
  broke: [...drum(320, 80, 0.3), ...tune(24, 0.13, 1870, 1320, 2350, 1560, 1100)],
  collected: tune(60, 0.26, 587, 784, 988),
  signalled: tune(55, 0.13, 1175, 1568),
  enraged: [...metal(147, 900, 0.24, 0.85), ...drum(160, 200, 0.35, 140), ...drum(160, 260, 0.35, 280)],
  locked: [...drum(200, 180, 0.5), ...drum(200, 180, 0.5, 170), ...drum(150, 380, 0.6, 340)],
  unlocked: tune(90, 0.28, 392, 523, 659),
  defeated: tune(60, 0.18, 440, 330, 262),
  lifeLost: [...metal(165, 1000, 0.2, 0.8), ...tune(190, 0.26, 392, 330, 294, 220)],
  cleared: [...metal(330, 1000, 0.14, 1.06), ...tune(110, 0.28, 392, 440, 523, 587, 659, 784)],
} satisfies Record<string, Sound>;

export const ALL_SOUNDS: readonly Sound[] = Object.values(SOUNDS);

function soundOf(event: BrawlEvent, { fighters }: Brawl): Sound | undefined {
  if (event.type === 'checkpoint') return undefined;
  if (event.type === 'hit') return SOUNDS[event.weight];
  if (event.type === 'lostLife') return SOUNDS.lifeLost;
  if (event.type !== 'swung') return (SOUNDS as Partial<Record<string, Sound>>)[event.type];
  const action = fighters.find(({ id }) => id === event.fighter)?.action;
  if (action === 'super') return SOUNDS.swungSuper;
  return action === 'attack' ? SOUNDS.swung : SOUNDS.swungHard;
}

/** Each sound once, however many made it: copies played together would only be louder. */
export function soundsOf(events: readonly BrawlEvent[], brawl: Brawl): Sound[] {
  const sounds = events.map((event) => soundOf(event, brawl)).filter((sound) => sound !== undefined);
  return [...new Set(brawl.end === 'cleared' ? [...sounds, SOUNDS.cleared] : sounds)];
}
