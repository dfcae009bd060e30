import { useComputed } from '@preact/signals';
import { useState } from 'preact/hooks';
import { fill } from '../../../../platform/art.ts';
import { playerTheme } from '../../../../shell/appearance.ts';
import { Options } from '../../../../shell/ui/fields.tsx';
import { MedalMark, Targets } from '../../medals/marks.tsx';
import { masteryTargets, medalFor } from '../../medals/medals.ts';
import { MODIFIER_GROUPS } from '../../modifiers/look.ts';
import { modifierLook } from '../../modifiers/looks.ts';
import type { ModifierName } from '../../modifiers/table.ts';
import { explainClash, modifierWords } from '../../modifiers/words.ts';
import { columnOf, rowOf } from '../../rules/grid.ts';
import { type Clash, MODIFIER_NAMES, clashesIn, inRunningOrder } from '../../rules/modifiers.ts';
import type { Setup } from '../../rules/setup.ts';
import { chosenArt } from '../../settings.ts';
import { MAZE_NAMES, type MazeName } from '../../setups/mazes.ts';
import { type Look, lookOf } from '../../view/look.ts';
import { paintOnBoard } from '../../view/thumbnails.ts';
import { Picture } from '../picture.tsx';
import './modes.css';
import { ModifierPicture } from './modifier-picture.tsx';
import { modeWords } from './words.ts';

const text = modeWords;

type BestScores = ReadonlyMap<ModifierName, number>;

const usePlayersLook = () => useComputed(() => lookOf({ ...chosenArt(), theme: playerTheme.value })).value;

/** Picking a modifier unpicks any that it clashes with, and says why. */
export function ModifierField({
  offered = MODIFIER_NAMES,
  mods,
  onChange,
  bestScores,
}: {
  offered?: readonly ModifierName[];
  mods: readonly ModifierName[];
  /** On the standard board. With these, as in Modes, the pictures move and bear medals. */
  bestScores?: BestScores;
  onChange: (mods: ModifierName[]) => void;
}) {
  const look = usePlayersLook();
  const [lastPick, setLastPick] = useState<{ name: ModifierName; undid: Clash[] }>();
  function toggle(name: ModifierName): void {
    const picked = mods.includes(name) ? mods.filter((other) => other !== name) : [...mods, name];
    const undid = clashesIn(picked);
    setLastPick({ name, undid });
    onChange(inRunningOrder(picked.filter((each) => each === name || !undid.flat().includes(each))));
  }
  return (
    <section class="modifiers">
      <h2>{text.modifiers}</h2>
      {MODIFIER_GROUPS.map((group) => {
        const names = offered.filter((name) => modifierLook(name).group === group);
        if (names.length === 0) return null;
        return (
          <div key={group}>
            <Options
              label={text.groups[group]}
              layout="pictures"
              multiple
              options={names}
              isPicked={(name) => mods.includes(name)}
              onPick={toggle}
            >
              {(name) => (
                <>
                  <ModifierPicture name={name} look={look} moves={!!bestScores} />
                  {modifierWords[name].name}
                  <MedalMark medal={medalFor(masteryTargets(name), bestScores?.get(name))} />
                </>
              )}
            </Options>
            <Explanations
              look={look}
              bestScores={bestScores}
              picked={names.filter((name) => mods.includes(name))}
              undone={lastPick && names.includes(lastPick.name) ? lastPick.undid : []}
            />
          </div>
        );
      })}
    </section>
  );
}

interface ExplanationProps {
  picked: ModifierName[];
  undone: Clash[];
  look: Look;
  bestScores?: BestScores;
}

function Explanations({ picked, undone, look, bestScores }: ExplanationProps) {
  return (
    <div class="aside explanations" role="status">
      {undone.map((clash) => (
        <p key={clash.join()} class="problem">
          {text.clash(...explainClash(clash))}
        </p>
      ))}
      {picked.map((name) => (
        <div key={name} class="explanation">
          {bestScores && <ModifierPicture name={name} look={look} moves />}
          <div>
            <p>
              <b>{modifierWords[name].name}</b> {modifierWords[name].about}
            </p>
            {bestScores && <Mastery name={name} best={bestScores.get(name)} />}
          </div>
        </div>
      ))}
    </div>
  );
}

function Mastery({ name, best = 0 }: { name: ModifierName; best?: number }) {
  const targets = masteryTargets(name);
  if (!targets) return null;
  return (
    <>
      <Targets targets={targets} score={best} />
      <p>{text.mastery(best)}</p>
    </>
  );
}

interface MazeProps {
  offered?: readonly MazeName[];
  picked: MazeName | undefined;
  setupWith: (maze: MazeName | undefined) => Setup;
  /** All else that the setup's walls depend on. */
  of: readonly unknown[];
  onChange: (maze: MazeName | undefined) => void;
}

export function MazeField({ offered = MAZE_NAMES, picked, setupWith, of, onChange }: MazeProps) {
  const look = usePlayersLook();
  return (
    <Options
      label={text.maze}
      layout="pictures"
      options={[undefined, ...offered]}
      isPicked={(name) => name === picked}
      onPick={onChange}
    >
      {(maze) => (
        <>
          <Picture
            width={1}
            height={1}
            of={[look, ...of]}
            paint={(context) => paintPlan(context, look, setupWith(maze))}
          />
          {text.mazes[maze ?? 'none']}
        </>
      )}
    </Options>
  );
}

/** The walls of a board, in a unit square. */
function paintPlan(context: CanvasRenderingContext2D, look: Look, setup: Setup): void {
  const side = 1 / Math.max(setup.width, setup.height);
  const block = (cell: number) =>
    `M${(columnOf(setup, cell) - setup.width / 2) * side} ${(rowOf(setup, cell) - setup.height / 2) * side}h${side}v${side}h${-side}Z`;
  paintOnBoard(context, look, [fill('indigo', setup.walls.map(block).join(''))]);
}
