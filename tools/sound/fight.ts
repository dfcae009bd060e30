import { leaderBot, partnerBot } from '../../src/games/brawler/bots/bot.ts';
import { TICK_MS } from '../../src/games/brawler/rules/state.ts';
import { tick } from '../../src/games/brawler/rules/tick.ts';
import { beginBrawl } from '../../src/games/brawler/stages/begin.ts';
import { ALL_SOUNDS, soundsOf } from '../../src/games/brawler/view/sounds.ts';
import { SAMPLES_PER_MS } from '../../src/platform/sound/notes.ts';
import { synthesise } from '../../src/platform/sound/synth.ts';
import { addInto } from './render.ts';

/** The busiest that sound gets: two bots on the last stage, over `music`, for as long as that lasts. */
export function renderFight(music: Float32Array): Float32Array {
  const mix = music.slice();
  const recordings = new Map(ALL_SOUNDS.map((sound) => [sound, synthesise({ sound })]));
  const brawl = beginBrawl({ stage: '3', hero: 'huang', difficulty: 'normal', seed: 1, partner: 'bot' });
  const [leader, partner] = [leaderBot(), partnerBot()];
  for (let at = 0; at < mix.length && !brawl.end; at += TICK_MS * SAMPLES_PER_MS) {
    for (const sound of soundsOf(tick(brawl, leader(brawl), partner(brawl)), brawl))
      addInto(mix, recordings.get(sound)!, at);
  }
  return mix;
}
