import type { MenuEntry } from '../../../shell/feature.ts';
import type { SaveHeader } from '../../../shell/saves/saved-games.ts';
import { Scene } from '../../../shell/ui/scene.tsx';
import { MODIFIER_NAMES } from '../rules/modifiers.ts';
import type { SavedRunState } from '../storage/saves.ts';
import { runWords } from '../storage/words.ts';
import { lookWords } from './looks/words.ts';
import { PaperSnake, Persimmon } from './menu-art.tsx';
import { modeWords } from './modes/words.ts';

const PORTAL_SWIRL = 'M0 0a2 2 0 0 1 4 0a4.5 4.5 0 0 1-9 0a7 7 0 0 1 14 0a9.5 9.5 0 0 1-14 8';

function ModesPicture() {
  return (
    <Scene sky="jade">
      <path
        d="M-300-9H300M-282-27H300M-300-45H300M-282-63H300M-300-81H300M-282-99H300M-300-117H300"
        stroke="var(--pine)"
        stroke-width="18"
        stroke-dasharray="18"
        stroke-linecap="butt"
        opacity=".16"
      />
      <g transform="translate(-54 -28)">
        <use href="#scallop" transform="scale(.85)" fill="var(--indigo)" />
        <path d={PORTAL_SWIRL} transform="scale(1.3)" fill="none" stroke="var(--shell)" stroke-width="2" />
      </g>
      <g transform="translate(-42 -68)rotate(-18)">
        <path
          d="M-12-9a9 9 0 1 0 .01 0ZM-12-4l4 4-4 4-4-4ZM-3.3-2.5H22V9H17V5H14V8H10V2.5H-3.3Z"
          fill="var(--gold)"
          fill-rule="evenodd"
          stroke="var(--lacquer)"
          stroke-width="1.4"
        />
      </g>
      <g transform="translate(58 -10)">
        <path d="M-4-14H4L6 0H-6Z" fill="var(--shell)" />
        <path d="M-16-12C-14-34 14-34 16-12Z" fill="var(--plum)" />
        <path d="M-9-19l3-3 3 3-3 3ZM2-20l3-3 3 3-3 3Z" fill="var(--shell)" />
      </g>
      <PaperSnake
        spine={(along) => [-52 + 76 * along, -28 - 18 * along ** 2 + 11 * Math.sin(along * 5.6)]}
        width={15}
        marks={6}
        colours={['gold', 'lacquer', 'shell']}
      />
      <path d="M54-66Q42-66 37-82Q52-81 56-70Q60-81 75-82Q70-66 58-66Z" fill="var(--shell)" />
      <Persimmon x={56} y={-62} scale={0.48} />
    </Scene>
  );
}

export const entries: MenuEntry[] = [
  {
    place: 'lead',
    weight: 60,
    link: '#/modes',
    label: modeWords.title,
    about: modeWords.about(MODIFIER_NAMES.length),
    Picture: ModesPicture,
  },
  {
    place: 'tools',
    weight: 40,
    link: '#/looks',
    icon: 'M6-15C-17-12-17 12 6 15C-7 8-7-8 6-15ZM0 0Q7-9 17 0Q7 9 0 0Z',
    label: lookWords.title,
  },
];

export const savedGame = {
  kind: 'run',
  async list({ link, at, state }: SaveHeader<SavedRunState>) {
    const { listingOf } = await import('./listing.tsx');
    return listingOf({ ...state, link, at }, [runWords.steps(state.steps)]);
  },
};
