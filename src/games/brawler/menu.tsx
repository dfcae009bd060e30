import type { MenuEntry } from '../../shell/feature.ts';
import { day } from '../../shell/i18n/format.ts';
import type { SaveHeader } from '../../shell/saves/saved-games.ts';
import type { Listing } from '../../shell/ui/row.tsx';
import { GLAIVE_ICON } from './play/bindings.ts';
import { Portrait } from './play/portrait.tsx';
import type { CampaignState } from './storage/saves.ts';
import { brawlerWords as text } from './words.ts';

export const entries: MenuEntry[] = [{ link: '#/brawler', icon: GLAIVE_ICON, label: text.title }];

export const savedGame = { kind: 'campaign', list: campaignListing };

export function campaignListing({ at, state }: SaveHeader<CampaignState>): Listing {
  const { hero, difficulty, stage, checkpoint, fight } = state;
  return {
    badge: <Portrait kind={hero} />,
    title: `${text.title} · ${text.stages[stage].name}`,
    details: [day(at), text.difficulties[difficulty], text.points((fight ?? checkpoint).score)],
  };
}
