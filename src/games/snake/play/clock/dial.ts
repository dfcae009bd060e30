import { part } from '../../../../shell/page-parts.ts';
import './clock.css';

/** As in the style sheet. */
const SIZE_CSS_PX = { width: 68, height: 18 };
/** Enough for any screen, so that moving to another needs no repaint. */
const SCALE = 3;

/** A few figures under the HUD. They are painted, since changing a page's text would lay it out. */
export function addDial(name: string, role: string) {
  const { width, height } = SIZE_CSS_PX;
  const canvas = Object.assign(document.createElement('canvas'), {
    className: `dial ${name}`,
    role,
    width: width * SCALE,
    height: height * SCALE,
  });
  canvas.toggleAttribute('data-keep-clear');
  part('hud').append(canvas);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.scale(SCALE, SCALE);
  Object.assign(context, {
    font: '700 13px ui-monospace, monospace',
    textAlign: 'center',
    fillStyle: '#fff',
  });
  let shown = '';
  return {
    canvas,
    show(text: string): void {
      if (text === shown) return;
      context.clearRect(0, 0, width, height);
      context.fillText((shown = text), width / 2, height - 4.5, width - 6);
    },
  };
}
