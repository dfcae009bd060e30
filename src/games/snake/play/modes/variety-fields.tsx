import { useMemo, useState } from 'preact/hooks';
import { fill } from '../../../../platform/art.ts';
import { playerTheme } from '../../../../shell/appearance.ts';
import { Options } from '../../../../shell/ui/fields.tsx';
import { MODIFIER_GROUPS } from '../../modifiers/look.ts';
import { modifierLook } from '../../modifiers/looks.ts';
import type { ModifierName } from '../../modifiers/table.ts';
import { explainClash, modifierWords } from '../../modifiers/words.ts';
import { columnOf, rowOf } from '../../rules/grid.ts';
import { type Clash, MODIFIER_NAMES, clashesIn, inRunningOrder } from '../../rules/modifiers.ts';
import type { Setup } from '../../rules/setup.ts';
import { chosenArt } from '../../settings.ts';
import { type Choice, setupOf } from '../../setups/choice.ts';
import { MAZE_NAMES } from '../../setups/mazes.ts';
import { type Look, lookOf } from '../../view/look.ts';
import { SIGN_UNITS, paintOnBoard } from '../../view/thumbnails.ts';
import { Picture } from '../picture.tsx';
import './modes.css';
import { modeWords } from './words.ts';

const text = modeWords;

const usePlayersLook = () =>
  useMemo(() => lookOf({ ...chosenArt(), theme: playerTheme.value }), [playerTheme.value]);

/** Picking a modifier unpicks any that it clashes with, and says why. */
export function ModifierField({
  mods,
  onChange,
}: {
  mods: readonly ModifierName[];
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
        const names = MODIFIER_NAMES.filter((name) => modifierLook(name).group === group);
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
                  <Picture
                    {...SIGN_UNITS}
                    of={[look]}
                    paint={(context) => paintOnBoard(context, look, modifierLook(name).sign(look.skin))}
                  />
                  {modifierWords[name].name}
                </>
              )}
            </Options>
            <Explanations
              picked={names.filter((name) => mods.includes(name))}
              undone={lastPick && names.includes(lastPick.name) ? lastPick.undid : []}
            />
          </div>
        );
      })}
    </section>
  );
}

function Explanations({ picked, undone }: { picked: ModifierName[]; undone: Clash[] }) {
  return (
    <div class="aside explanations" role="status">
      {undone.map((clash) => (
        <p key={clash.join()} class="problem">
          {text.clash(...explainClash(clash))}
        </p>
      ))}
      {picked.map((name) => (
        <p key={name}>
          <b>{modifierWords[name].name}</b> {modifierWords[name].about}
        </p>
      ))}
    </div>
  );
}

export function MazeField({
  choice,
  onChange,
}: {
  choice: Choice;
  onChange: (maze: Choice['maze']) => void;
}) {
  const look = usePlayersLook();
  return (
    <Options
      label={text.maze}
      layout="pictures"
      options={[undefined, ...MAZE_NAMES]}
      isPicked={(name) => name === choice.maze}
      onPick={onChange}
    >
      {(maze) => (
        <>
          <Picture
            width={1}
            height={1}
            of={[look, choice.preset, choice.size, choice.length, choice.mods]}
            paint={(context) => paintPlan(context, look, setupOf({ ...choice, maze }, 0))}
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
