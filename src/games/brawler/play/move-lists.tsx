import { keyCap } from '../../../shell/settings/key-caps.ts';
import { brawlerWords } from '../words.ts';
import './move-lists.css';

const text = brawlerWords.moves;
type Move = keyof typeof text.names;

/** In the default keys. A space separates presses, and a plus joins keys that are pressed together. */
const PRESSES: Record<Move, string> = {
  move: 'KeyW KeyA KeyS KeyD',
  run: 'KeyD KeyD',
  attack: 'KeyJ',
  heavy: 'KeyJ KeyJ KeyJ',
  jump: 'KeyK',
  air: 'KeyK KeyJ',
  dash: 'KeyS+KeyK',
  skill: 'KeyL',
  super: 'KeyI',
  pause: 'KeyP',
};

/** With the keys that the player has chosen. */
export function KeyMoves() {
  return (
    <dl class="moves by-keys" data-keep-clear aria-label={text.title}>
      {Object.entries(PRESSES).map(([move, presses]) => (
        <div key={move}>
          <dt>{text.names[move as Move]}</dt>
          <dd>
            {presses.split(' ').map((press, index) => (
              <kbd key={index}>{press.replace(/\w+/g, keyCap)}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function TouchMoves() {
  return (
    <dl class="moves by-touch" data-keep-clear aria-label={text.title}>
      {Object.entries(text.byTouch).map(([move, how]) => (
        <div key={move}>
          <dt>{text.names[move as Move]}</dt>
          <dd>{how}</dd>
        </div>
      ))}
    </dl>
  );
}
