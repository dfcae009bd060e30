import type { SaveHeader } from '../../shell/saves/saved-games.ts';
import type { Listing } from '../../shell/ui/row.tsx';
import { brawlerWords as text } from '../../shell/words/brawler.ts';
import { day } from '../../shell/words/phrases.ts';
import type { CampaignState } from '../keeping/saves.ts';
import { Portrait } from './portrait.tsx';

export function campaignListing({ at, state }: SaveHeader<CampaignState>): Listing {
  const { hero, difficulty, stage, checkpoint, fight } = state;
  return {
    badge: <Portrait kind={hero} />,
    title: `${text.title} · ${text.stages[stage].name}`,
    details: [day(at), text.difficulties[difficulty], text.points((fight ?? checkpoint).score)],
  };
}
