import { type Sound, note, series } from '../../../platform/sound/notes.ts';
import type { TuneName } from '../../../tunes/index.ts';
import type { Brawl, BrawlEvent } from '../rules/state.ts';

/** The thump is the weight of a blow, and the slap is what a phone's speaker gives of it. */
const blow = (thumpHz: number, slapHz: number, ms: number, gain: number): Sound => [
  note('drum', thumpHz, ms, gain),
  note('slap', [slapHz, slapHz / 2], ms / 2, gain),
  note('paper', [2 * slapHz, slapHz], ms * 0.8, gain / 2, 8),
];
const beats = (hz: number, gain: number, ...timesMs: number[]): Sound =>
  timesMs.map((atMs) => note('drum', hz, 280, gain, atMs));
const hooves = (gain: number, ...timesMs: number[]): Sound =>
  timesMs.flatMap((atMs) => series(note('woodblock', 520, 85, gain, atMs), 75, 440, 620));

export const SOUNDS = {
  swung: [note('air', [2600, 900], 120, 0.22)],
  swungHard: [note('air', [1900, 450], 230, 0.28)],
  swungSuper: [note('air', [400, 3200], 360, 0.3), note('gong', [294, 330], 1000, 0.34)],
  light: blow(200, 1700, 170, 0.48),
  heavy: blow(135, 1200, 290, 0.48),
  super: [...blow(98, 950, 440, 0.48), note('gong', [247, 220], 750, 0.2, 15)],
  blocked: [note('gong', 988, 300, 0.38), note('slap', 3600, 45, 0.26)],
  jumped: [note('air', [600, 1700], 140, 0.2)],
  landed: [note('drum', 150, 130, 0.36), note('paper', 900, 120, 0.4)],
  shot: [note('lute', [247, 196], 150, 0.34), note('air', [3800, 1900], 190, 0.17, 20)],
  broke: [
    note('slap', 1500, 70, 0.36),
    note('paper', [3800, 2400], 300, 0.3),
    ...series(note('woodblock', 1870, 60, 0.17, 20), 38, 1320, 2350, 1560, 1100),
  ],
  collected: series(note('bell', 587, 320, 0.28), 60, 784, 988),
  signalled: series(note('bell', 1568, 160, 0.24), 55, 2349),
  enraged: [note('gong', [220, 185], 1100, 0.42), ...beats(140, 0.4, 140, 280)],
  locked: [...beats(165, 0.5, 0, 170, 340), note('slap', 4600, 480, 0.2, 340)],
  unlocked: series(note('zither', 392, 480, 0.4), 90, 587, 784),
  defeated: [note('paper', [2600, 900], 380, 0.36), note('drop', [440, 220], 260, 0.2)],
  lostLife: [
    note('gong', [196, 165], 1200, 0.32),
    ...series(note('lute', 494, 520, 0.4), 190, 440, 330, 247),
  ],
  cleared: [
    note('gong', [294, 310], 1200, 0.22),
    ...series(note('lute', 392, 380, 0.36), 100, 440, 587, 659),
    note('flute', 784, 800, 0.24, 400),
  ],

  lightAgain: blow(225, 1450, 160, 0.48),
  firstJuggle: [note('bell', 988, 300, 0.2, 30)],
  secondJuggle: [note('bell', 1175, 300, 0.2, 30)],
  lastJuggle: [note('bell', 1568, 450, 0.2, 30)],
  rebounded: [note('drum', 175, 180, 0.42), note('drop', [392, 784], 140, 0.26)],
  staggered: series(note('bell', 1976, 200, 0.17, 80), 85, 1568, 1976, 1568, 1319),
  grabbed: [note('paper', [1100, 2200], 170, 0.45), note('woodblock', 330, 80, 0.3)],
  brokeFree: [note('paper', [1400, 4400], 260, 0.45), note('air', [800, 2000], 200, 0.18)],
  threw: [note('air', [500, 1900], 320, 0.3, 60), note('paper', 1500, 120, 0.28)],
  drewBow: [note('paper', [700, 1100], 120, 0.25), note('lute', [784, 880], 260, 0.28)],
  rolled: [note('air', [1500, 600], 260, 0.2), note('paper', [1800, 1000], 280, 0.25)],
  recovered: [note('air', [700, 2600], 150, 0.22), note('woodblock', 784, 80, 0.3, 110)],
  downed: [note('gong', [247, 196], 800, 0.3), ...series(note('lute', 494, 420, 0.36), 200, 330)],
  raised: series(note('flute', 587, 150, 0.2), 120, 784, 988),
  learnt: [note('woodblock', 784, 80, 0.28), ...series(note('bell', 1175, 420, 0.22, 70), 90, 1568)],
  waveBegan: [note('gong', [262, 247], 1000, 0.36), ...beats(165, 0.42, 0, 200)],
  offered: series(note('zither', 587, 520, 0.34), 130, 659, 880),
  tookBoon: [
    note('air', [1200, 4000], 260, 0.12),
    ...series(note('bell', 784, 560, 0.22), 55, 988, 1175, 1568),
  ],

  // Each hazard can be told by ear, both as it is announced and as it comes.
  'log warned': series(note('woodblock', 392, 130, 0.5), 150, 330, 392, 330),
  'log unleashed': [note('paper', [480, 380], 900, 0.5), ...beats(130, 0.34, 0, 190, 380, 570)],
  'rider warned': hooves(0.44, 0, 330, 660),
  'rider unleashed': [note('air', [1400, 500], 800, 0.2), ...hooves(0.46, 0, 270, 540)],
  'volley warned': [note('air', [2000, 5200], 500, 0.14), note('flute', [1568, 2349], 480, 0.11)],
  'volley unleashed': [0, 45, 110, 150].flatMap((atMs) => [
    note('slap', 2200, 60, 0.3, atMs),
    note('woodblock', 440 + atMs, 70, 0.28, atMs),
  ]),
  'stomp warned': [note('air', [500, 2400], 520, 0.26)],
  'stomp unleashed': blow(92, 700, 420, 0.5),
  'shockwave unleashed': [note('drum', 98, 480, 0.5), note('paper', [1300, 500], 700, 0.5)],
} satisfies Record<string, Sound>;

export const ALL_SOUNDS: readonly Sound[] = Object.values(SOUNDS);

const JUGGLES = [SOUNDS.firstJuggle, SOUNDS.secondJuggle, SOUNDS.lastJuggle];

function soundsOfEvent(event: BrawlEvent, { fighters, tick }: Brawl): Sound[] {
  if (event.type === 'checkpoint') return [];
  if ('hazard' in event) {
    const name = `${event.hazard.kind} ${event.type}` as const;
    return name === 'shockwave warned' ? [] : [SOUNDS[name]];
  }
  if (event.type === 'hit') {
    // The same recording for every blow of a string would sound like a machine.
    const struck = SOUNDS[event.weight === 'light' && tick % 2 === 1 ? 'lightAgain' : event.weight];
    return event.juggle > 0 ? [struck, JUGGLES[event.juggle - 1] ?? SOUNDS.lastJuggle] : [struck];
  }
  if (event.type !== 'swung') return [SOUNDS[event.type]];
  const action = fighters.find(({ id }) => id === event.fighter)?.action;
  if (action === 'super') return [SOUNDS.swungSuper];
  return [action === 'attack' ? SOUNDS.swung : SOUNDS.swungHard];
}

/** Each sound once, however many made it: copies played together would only be louder. */
export function soundsOf(events: readonly BrawlEvent[], brawl: Brawl): Sound[] {
  const sounds = events.flatMap((event) => soundsOfEvent(event, brawl));
  return [...new Set(brawl.end === 'cleared' ? [...sounds, SOUNDS.cleared] : sounds)];
}

const STAGE_TUNES = { yard: 'bamboo', 1: 'camp', 2: 'pass', 3: 'summit' } as const;
const SURVIVAL_TUNES = [STAGE_TUNES[1], STAGE_TUNES[2], STAGE_TUNES[3]];
const WAVES_PER_TUNE = 5;

export function tuneOf({ stage, fighters, survival }: Brawl): TuneName {
  if (fighters.some(({ rank }) => rank !== 'plain')) return 'boss';
  if (stage !== 'survival') return STAGE_TUNES[stage];
  return SURVIVAL_TUNES[Math.floor((survival!.wave - 1) / WAVES_PER_TUNE) % SURVIVAL_TUNES.length]!;
}
