import { useLayoutEffect, useRef } from 'preact/hooks';
import { followStick } from '../../../platform/input/floating-stick.ts';
import { Icon } from '../../../shell/ui/icon.tsx';
import { brawlerWords } from '../words.ts';
import { TOUCH_BUTTONS } from './bindings.ts';
import type { HudState } from './hud-state.ts';
import type { PlayerControls } from './player-controls.ts';
import './touch-controls.css';

export function Stick({ controls }: { controls: PlayerControls }) {
  const zone = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const base = zone.current!.firstElementChild as HTMLElement;
    followStick(zone.current!, base, (tilt) => controls.tilt(tilt, 'touch'), leaving.signal);
    return () => leaving.abort();
  }, []);
  return (
    <div class="stick-zone" ref={zone} aria-hidden="true">
      <div class="stick" data-thumb data-keep-clear data-gives-way>
        <svg viewBox="-54 -54 108 108">
          <path d="M0-46 7-37H-7ZM46 0 37 7V-7ZM0 46 7 37H-7ZM-46 0-37 7V-7Z" />
        </svg>
        <svg class="knob" viewBox="-24 -24 48 48">
          <use href="#scallop" />
          <path d="M0-15a15 15 0 1 0 .01 0ZM-4-4H4V4H-4Z" />
        </svg>
      </div>
    </div>
  );
}

export function FightButtons({ hud }: { hud: HudState }) {
  return (
    <div class="fight-buttons" data-thumb data-gives-way>
      {TOUCH_BUTTONS.map(([button, icon]) => (
        <button
          key={button}
          type="button"
          data-control={button}
          data-ready={button === 'attack' || button === 'jump' || hud.affords[button].value}
        >
          <Icon name={icon} />
          {brawlerWords.buttons[button]}
        </button>
      ))}
    </div>
  );
}
