import { Fragment } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { read } from '../../../../platform/database.ts';
import { busy, closeScreen, navigate } from '../../../../shell/router.ts';
import { noteChosen, readLaunch } from '../../../../shell/saves/finding.ts';
import type { Route } from '../../../../shell/screen.ts';
import { Button } from '../../../../shell/ui/button.tsx';
import { Options } from '../../../../shell/ui/fields.tsx';
import { Page } from '../../../../shell/ui/page.tsx';
import { readMasteryScores } from '../../medals/mastery.ts';
import type { ModifierName } from '../../modifiers/table.ts';
import type { Size } from '../../rules/grid.ts';
import { type Choice, type PilotName, linkOf, setupOf } from '../../setups/choice.ts';
import { BOARD_SIZES, PRESETS, PRESET_NAMES } from '../../setups/presets.ts';
import { choiceAgain } from '../routes.ts';
import { GoalField, withFittingGoal } from './goal-field.tsx';
import { FoodsField, SideFields, SpeedField } from './setup-fields.tsx';
import { surprise } from './surprise.ts';
import { MazeField, ModifierField } from './variety-fields.tsx';
import { modeWords } from './words.ts';

/** A launch never starts a bot, so the stored choice cannot hold this part. */
let unstartedPilot: PilotName | undefined;

export const route: Route = async () => ({
  page: <ModesPage first={{ ...choiceAgain((await readLaunch()).chosen), pilot: unstartedPilot }} />,
});

const text = modeWords;
const SIZE_NAMES = ['small', 'medium', 'large', 'custom'] as const;

const isSameSize = (a: Size, b: Size) => a.width === b.width && a.height === b.height;

function start(choice: Choice): void {
  unstartedPilot = undefined;
  noteChosen(linkOf(choice));
  navigate(linkOf(choice), { fresh: true });
}

function ModesPage({ first }: { first: Choice }) {
  const [bestScores, setBestScores] = useState(new Map<ModifierName, number>());
  // The page does not wait for its medals.
  useLayoutEffect(() => {
    read(readMasteryScores).then((scores) => scores.size > 0 && setBestScores(scores), console.warn);
  }, []);
  const [choice, setChoice] = useState(first);
  function choose(wanted: Choice): void {
    const next = withFittingGoal(wanted, setup);
    setChoice(next);
    unstartedPilot = next.pilot;
    noteChosen(linkOf(next));
    // A board that has not been started gives way, so that the menu's Play opens this choice.
    if (!busy.peek()) closeScreen();
  }
  const change = (part: Partial<Choice>) => choose({ ...choice, ...part });
  const preset = PRESETS[choice.preset];
  const setup = setupOf(choice, 0);
  // A preset's own size keeps the preset's own start, and so its best.
  const resize = ({ width, height }: Size) =>
    change({
      length: undefined,
      size: isSameSize({ width, height }, preset.setup) ? undefined : { width, height },
    });

  const footer = (
    <div class="button-row">
      <Button
        onClick={() =>
          start(
            withFittingGoal({ ...choice, ...surprise((count) => Math.floor(Math.random() * count)) }, setup),
          )
        }
      >
        {text.surprise}
      </Button>
      <Button kind="main" onClick={() => start(choice)}>
        {text.start}
      </Button>
    </div>
  );
  return (
    <Page title={text.title} footer={footer}>
      <div class="sheet">
        <ModifierField mods={setup.mods} bestScores={bestScores} onChange={(mods) => change({ mods })} />
      </div>
      <section class="sheet">
        <div class="presets">
          <Options
            label={text.preset}
            options={PRESET_NAMES}
            isPicked={(name) => name === choice.preset}
            onPick={(name) =>
              choose({ preset: name, mods: choice.mods, maze: choice.maze, goal: choice.goal })
            }
          >
            {(name) => text.presets[name].name}
          </Options>
          <p class="aside">{text.presets[choice.preset].about}</p>
        </div>
        <Fragment key={choice.preset}>
          <SpeedField
            stepMs={setup.stepMs}
            ownMs={preset.setup.stepMs}
            onChange={(step) => change({ step: step === preset.setup.stepMs ? undefined : step })}
          />
          <BoardSize size={setup} onChange={resize} />
        </Fragment>
        <GoalField setup={setup} onChange={(goal) => change({ goal })} />
        <FoodsField foods={setup.foods} onChange={(foods) => change({ foods })} />
        <MazeField
          picked={choice.maze}
          setupWith={(maze) => setupOf({ ...choice, maze }, 0)}
          of={[choice.preset, choice.size, choice.length, choice.mods]}
          onChange={(maze) => change({ maze })}
        />
        <Options
          label={text.driver}
          options={[undefined, 'on', ...(preset.playOptions.hasDemo ? (['greedy'] as const) : [])] as const}
          isPicked={(name) => name === choice.pilot}
          onPick={(pilot) => change({ pilot })}
        >
          {(name) => text.drivers[name ?? 'player']}
        </Options>
      </section>
    </Page>
  );
}

function BoardSize({ size, onChange }: { size: Size; onChange: (size: Size) => void }) {
  const [picked, setPicked] = useState(() =>
    SIZE_NAMES.find((name) => name === 'custom' || isSameSize(BOARD_SIZES[name], size)),
  );
  const pick = (name: (typeof SIZE_NAMES)[number]) => {
    setPicked(name);
    if (name !== 'custom') onChange(BOARD_SIZES[name]);
  };
  return (
    <>
      <Options label={text.board} options={SIZE_NAMES} isPicked={(name) => name === picked} onPick={pick}>
        {(name) => (
          <>
            {text.sizes[name]}
            {name !== 'custom' && (
              <small>{text.size(BOARD_SIZES[name].width, BOARD_SIZES[name].height)}</small>
            )}
          </>
        )}
      </Options>
      {picked === 'custom' && (
        <SideFields size={size} onChange={(side, cells) => onChange({ ...size, [side]: cells })} />
      )}
    </>
  );
}
