import type { Rolldown } from 'vite';

const PIXI = /node_modules\/(pixi\.js|colord|eventemitter3)\//;
/** PixiJS's index imports these too, and only the 2D renderer uses them. */
const FOR_2D_ONLY = /pixi\.js\/lib\/(rendering\/.*\/canvas\/|.*\/GpuProgram\.mjs)/;

const isForFirstFrame = { tags: ['$initial' as const], includeDependenciesRecursively: false };

/**
 * Left alone, the bundler would make hundreds of files, and each costs a slow phone several milliseconds.
 * Every visit loads the first six, in this order. From the third on, each takes all that its modules import,
 * unless an earlier one has it.
 */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'pixi', test: (id) => PIXI.test(id) && !FOR_2D_ONLY.test(id), ...isForFirstFrame },
  { name: 'first-screen', test: (id) => !PIXI.test(id), ...isForFirstFrame },
  { name: 'app', test: /src\/app\.ts$/ },
  {
    name: 'saved-games',
    test: /(play\/resume|saves\/finding|\/saves|backup\/table|snake\/storage\/(records|streak)|setups\/(level|picture))\.ts$/,
  },
  { name: 'after-start', test: /shell\/(after-start\.ts|ui\/)/ },
  { name: 'play-cards', test: /cards\/play-cards\.tsx$|view\/(rival-looks|art\/patterns)\.ts$/ },
  { name: 'menu', test: /src\/.*\/menu(-page)?\.tsx?$/ },
  ...['puzzles', 'journey', 'duel', 'daily', 'editor'].map((feature) => ({
    name: `${feature}-progress`,
    test: new RegExp(
      `snake/${feature}/(menu-progress|(ladder/)?progress|suggestion|records-section)\\.tsx?$`,
    ),
  })),
];

/** The service worker tells a language's files by their names. */
export function chunkFileNames({ moduleIds }: Rolldown.PreRenderedChunk): string {
  const language = /src\/locales\/(\w+)\/(?!name\.ts)/.exec(moduleIds.join())?.[1];
  return language ? `assets/language.${language}.[hash].js` : 'assets/[name]-[hash].js';
}
