import { useAnnouncement } from '../../../shell/cards.ts';
import { Button } from '../../../shell/ui/button.tsx';
import { Card } from '../../../shell/ui/card.tsx';
import { Options } from '../../../shell/ui/fields.tsx';
import { Icon } from '../../../shell/ui/icon.tsx';
import type { BoonName } from '../rules/state.ts';
import { brawlerWords } from '../words.ts';
import type { BoonChoice } from './boon-choice.ts';
import { BOON_ICONS } from './boon-icons.ts';
import type { HudState } from './hud-state.ts';
import { Keyed, keyed } from './move-lists.tsx';
import type { Device } from './player-controls.ts';
import './survival.css';

const text = brawlerWords.survival;

/** The boons that the heroes hold, each once, with how often it has been taken. */
export function Boons({ held }: { held: readonly BoonName[] }) {
  const counts = new Map(held.map((boon) => [boon, held.filter((each) => each === boon).length]));
  return (
    <span class="boons">
      {[...counts].map(([boon, times]) => (
        <span key={boon} role="img" aria-label={text.boons[boon].name} title={text.boons[boon].does}>
          <Icon name={BOON_ICONS[boon]} />
          {times > 1 && `×${times}`}
        </span>
      ))}
    </span>
  );
}

export function WavePlaque({ hud }: { hud: HudState }) {
  const wave = hud.wave.value;
  return (
    <p class="wave" role="status" data-keep-clear>
      {/* A new key restarts the animation. */}
      <b key={wave}>{text.wave(wave)}</b>
      <Boons held={hud.boons.value} />
    </p>
  );
}

export function BoonCard({ choice, wave, device }: { choice: BoonChoice; wave: number; device: Device }) {
  const [offer, picked] = [choice.offer.value, choice.picked.value];
  useAnnouncement(`${text.beaten(wave)}. ${text.choose}`);
  return (
    <Card class="veiling boon-offer" ignoresInput={!choice.isOpen.value}>
      <h2>{text.beaten(wave)}</h2>
      <div onKeyDown={({ key }) => key === 'Enter' && choice.confirm()}>
        <Options
          label={text.choose}
          options={offer}
          isPicked={(boon) => offer.indexOf(boon) === picked}
          onPick={(boon) => (choice.picked.value = offer.indexOf(boon))}
        >
          {(boon) => (
            <>
              <span class="medallion">
                <svg viewBox="-24 -24 48 48" aria-hidden="true">
                  <use href="#scallop" />
                </svg>
                <Icon name={BOON_ICONS[boon]} />
              </span>
              <b>{text.boons[boon].name}</b>
              <small>{text.boons[boon].does}</small>
            </>
          )}
        </Options>
      </div>
      <Button kind="main" disabled={picked === undefined} onClick={() => choice.confirm()}>
        {text.take}
      </Button>
      {device !== 'touch' && (
        <p class="aside">
          <Keyed text={text.how(keyed('←'), keyed('→'), keyed(device === 'keys' ? 'Enter' : 'A'))} />
        </p>
      )}
    </Card>
  );
}
