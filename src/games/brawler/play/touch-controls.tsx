import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { listenToButtons } from '../../../platform/input/buttons.ts';
import { followStick } from '../../../platform/input/floating-stick.ts';
import { Icon } from '../../../shell/ui/icon.tsx';
import { brawlerWords } from '../words.ts';
import { TOUCH_BUTTONS } from './bindings.ts';
import type { HeroControls } from './hero-controls.ts';
import type { HudState } from './hud-state.ts';
import './touch-controls.css';

/** Gives the ref of an element that is listened to for as long as it is on the page. */
function useListening(listen: (element: HTMLElement, signal: AbortSignal) => void) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    listen(element.current!, leaving.signal);
    return () => leaving.abort();
  }, []);
  return element;
}

/** Its buttons answer on touch-down, and so even while another thumb is on the stick. */
export function Pad({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div class={name} ref={useListening(listenToButtons)}>
      {children}
    </div>
  );
}

export function Stick({ controls }: { controls: HeroControls }) {
  const zone = useListening((element, signal) =>
    followStick(element, element.firstElementChild as HTMLElement, (tilt) => (controls.thumb = tilt), signal),
  );
  return (
    <div class="stick-zone" ref={zone} aria-hidden="true">
      <div class="stick">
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
    <Pad name="fight-buttons">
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
    </Pad>
  );
}
