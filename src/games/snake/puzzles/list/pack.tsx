import { navigate } from '../../../../shell/router.ts';
import { Icon } from '../../../../shell/ui/icon.tsx';
import {
  PACK_WORDS,
  SEALS_TO_OPEN,
  isOpen,
  linkTo,
  sealKeyOf,
  sealsIn,
  titleOf,
} from '../packs/pack-puzzle.ts';
import { PACK_NAMES, type PackName, type PackedPuzzle, puzzlesOf } from '../packs/packs.ts';
import { SealMark } from '../seal-mark.tsx';
import { type Standing, stateOf } from '../standing.ts';
import { puzzleWords as text } from '../words.ts';
import { PackPicture } from './pack-picture.tsx';

export const TILES_ACROSS = 5;
const LOCK =
  'M-9-3V-7a9 9 0 0 1 18 0V-3h4V16H-13V-3ZM-5-3H5V-7a5 5 0 0 0-10 0ZM0 2a3 3 0 0 0-1.5 5.6V12h3V7.6A3 3 0 0 0 0 2Z';

export function Pack({ pack, standing }: { pack: PackName; standing: Standing }) {
  const { title, about } = PACK_WORDS[pack];
  const puzzles = puzzlesOf(pack);
  const held = sealsIn(pack, standing.seals);
  const isLocked = !isOpen(pack, standing.seals);
  const before = PACK_NAMES[PACK_NAMES.indexOf(pack) - 1]!;
  return (
    <section class={isLocked ? 'pack locked' : 'pack'}>
      <header>
        <PackPicture pack={pack} />
        <div class="sign">
          <h2>{title}</h2>
          <p>{about}</p>
        </div>
        {held.length > 0 && <p class="count">{text.list.seals(held.length, puzzles.length)}</p>}
      </header>
      {isLocked ? (
        <p class="lock">
          <Icon name={LOCK} />
          {text.list.opensWith(
            SEALS_TO_OPEN,
            sealsIn(before, standing.seals).length,
            PACK_WORDS[before].title,
          )}
        </p>
      ) : (
        <div class="tiles" style={{ '--across': TILES_ACROSS }}>
          {puzzles.map((puzzle) => (
            <Tile key={puzzle.id} puzzle={puzzle} standing={standing} />
          ))}
        </div>
      )}
    </section>
  );
}

function Tile({ puzzle, standing }: { puzzle: PackedPuzzle; standing: Standing }) {
  const { seals, unfinished, next } = standing;
  const seal = seals.get(sealKeyOf(puzzle));
  const isUnfinished = unfinished.has(linkTo(puzzle));
  return (
    <button
      type="button"
      class="puzzle-tile"
      title={titleOf(puzzle)}
      aria-label={`${titleOf(puzzle)}, ${text.list.states[stateOf(standing, sealKeyOf(puzzle), linkTo(puzzle))]}`}
      aria-current={puzzle === next ? 'step' : undefined}
      data-unfinished={isUnfinished || undefined}
      onClick={() => navigate(linkTo(puzzle))}
    >
      {seal && <SealMark isGold={seal.isGold} />}
      <b>{puzzle.number}</b>
    </button>
  );
}
