import { day } from '../../../shell/i18n/format.ts';
import type { SaveHeader } from '../../../shell/saves/saved-games.ts';
import type { Listing } from '../../../shell/ui/row.tsx';
import type { CampaignState } from '../storage/saves.ts';
import { brawlerWords as text } from '../words.ts';
import { Portrait } from './portrait.tsx';

export function campaignListing({ at, state }: SaveHeader<CampaignState>): Listing {
  const { hero, difficulty, partner, stage, checkpoint, fight } = state;
  const wave = stage === 'survival' && 'lock' in checkpoint && Math.max(1, checkpoint.lock);
  return {
    badge: <Portrait kind={hero} />,
    title: `${text.title} · ${text.stages[stage].name}`,
    details: [
      day(at),
      text.difficulties[difficulty],
      ...(partner ? [text.together[partner]] : []),
      wave ? text.survival.wave(wave) : text.points((fight ?? checkpoint).score),
    ],
  };
}
