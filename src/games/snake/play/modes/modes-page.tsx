import { useState } from 'preact/hooks';
import { playerTheme } from '../../../../shell/appearance.ts';
import { navigate } from '../../../../shell/router.ts';
import { noteChosen, readLaunch } from '../../../../shell/saves/finding.ts';
import type { Route } from '../../../../shell/screen.ts';
import { Button } from '../../../../shell/ui/button.tsx';
import { Options } from '../../../../shell/ui/fields.tsx';
import { Page } from '../../../../shell/ui/page.tsx';
import type { Size } from '../../rules/grid.ts';
import { chosenArt } from '../../settings.ts';
import { type Choice, linkOf, setupOf } from '../../setups/choice.ts';
import { BOARD_SIZES, PRESETS, PRESET_NAMES } from '../../setups/presets.ts';
import { Sample } from '../looks/sample.tsx';
import { choiceAgain } from '../routes.ts';
import { FoodsField, SideFields, SpeedField } from './setup-fields.tsx';
import { surprise } from './surprise.ts';
import { MazeField, ModifierField } from './variety-fields.tsx';
import { modeWords } from './words.ts';

export const route: Route = async () => ({
  page: <ModesPage first={choiceAgain((await readLaunch()).chosen)} />,
});

const text = modeWords;
const SIZE_NAMES = ['small', 'medium', 'large', 'custom'] as const;

const isSameSize = (a: Size, b: Size) => a.width === b.width && a.height === b.height;

function start(choice: Choice): void {
  noteChosen(linkOf(choice));
  navigate(linkOf(choice), { fresh: true });
}

function ModesPage({ first }: { first: Choice }) {
  const [choice, setChoice] = useState(first);
  const change = (part: Partial<Choice>) => setChoice({ ...choice, ...part });
  const setup = setupOf(choice, 0);
  // A preset's own size keeps the preset's own start, and so its best.
  const resize = ({ width, height }: Size) =>
    change({
      length: undefined,
      size: isSameSize({ width, height }, PRESETS[choice.preset].setup) ? undefined : { width, height },
    });

  const footer = (
    <div class="button-row">
      <Button onClick={() => start({ ...choice, ...surprise((count) => Math.floor(Math.random() * count)) })}>
        {text.surprise}
      </Button>
      <Button kind="main" onClick={() => start(choice)}>
        {text.start}
      </Button>
    </div>
  );
  return (
    <Page title={text.title} footer={footer}>
      <section class="sheet">
        <Options
          label={text.preset}
          layout="pictures"
          options={PRESET_NAMES}
          isPicked={(name) => name === choice.preset}
          onPick={(preset) => setChoice({ preset, mods: choice.mods, maze: choice.maze })}
        >
          {(name) => (
            <>
              <Sample {...chosenArt()} theme={PRESETS[name].playOptions.theme ?? playerTheme.value} />
              {text.presets[name].name}
            </>
          )}
        </Options>
        <p class="aside">{text.presets[choice.preset].about}</p>
        <BoardSize key={choice.preset} size={setup} onChange={resize} />
        <SpeedField stepMs={setup.stepMs} onChange={(step) => change({ step })} />
        <FoodsField foods={setup.foods} onChange={(foods) => change({ foods })} />
        <MazeField choice={choice} onChange={(maze) => change({ maze })} />
      </section>
      <section class="sheet">
        <Options
          label={text.driver}
          options={
            [
              undefined,
              'on',
              ...(PRESETS[choice.preset].playOptions.hasDemo ? (['greedy'] as const) : []),
            ] as const
          }
          isPicked={(name) => name === choice.pilot}
          onPick={(pilot) => change({ pilot })}
        >
          {(name) => text.drivers[name ?? 'player']}
        </Options>
        <ModifierField mods={setup.mods} onChange={(mods) => change({ mods })} />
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
