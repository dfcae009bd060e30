import { placed } from '../../platform/art.ts';
import type { MenuEntry } from '../../shell/feature.ts';
import type { SaveHeader } from '../../shell/saves/saved-games.ts';
import { Cuts, Scene } from '../../shell/ui/scene.tsx';
import { HUANG_PARTS } from './fighters/huang/index.ts';
import type { CampaignState } from './storage/saves.ts';
import { COLOURS } from './view/colours.ts';
import { brawlerWords as text } from './words.ts';

const { plume, head, beard, torso, cape } = HUANG_PARTS;
const GENERAL = [
  ...placed({ x: -14, y: 4 }, ...cape.art),
  ...placed({ y: 56 }, ...torso.art),
  ...placed({ x: -1, y: -71 }, ...plume.art),
  ...head.art,
  ...placed({ x: 13, y: -10 }, ...beard.art),
];

function GeneralPicture() {
  return (
    <Scene sky="lacquer">
      <circle cx="-4" cy="-42" r="41" fill="var(--persimmon)" />
      <g fill="var(--ink)" style={{ '--paper': 'var(--lacquer)' }}>
        {[-190, -70, 78, 200].map((x) => (
          <use key={x} href="#peak" transform={`translate(${x})scale(${x < 0 ? 0.5 : 0.4})`} />
        ))}
      </g>
      <g transform="translate(44)rotate(12)" stroke="var(--ink)">
        <path d="M-2 4V-50H2V4Z" fill="var(--gold)" />
        <path d="M-3-48V-62L-8-66-3-69Q-5-80-9-88Q14-78 9-54L4-48Z" fill="var(--shell)" />
        <path d="M0-53l6 5-6 5-6-5Z" fill="var(--jade)" />
      </g>
      <Cuts art={placed({ x: -4, y: -26, scale: 0.62 }, ...GENERAL)} palette={COLOURS} />
    </Scene>
  );
}

export const entries: MenuEntry[] = [
  {
    place: 'lead',
    weight: 40,
    link: '#/brawler',
    label: text.title,
    about: text.about,
    Picture: GeneralPicture,
    async progress() {
      const [{ read }, { records }] = await Promise.all([
        import('../../platform/database.ts'),
        import('./storage/records.ts'),
      ]);
      const scores = [...(await read((store) => store.all(records))).values()].map(({ score }) => score);
      return scores.length > 0 ? { tag: text.best(Math.max(...scores)) } : undefined;
    },
  },
];

export const savedGame = {
  kind: 'campaign',
  list: async (save: SaveHeader<CampaignState>) => (await import('./play/listing.tsx')).campaignListing(save),
};
