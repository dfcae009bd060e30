import { keyCap } from '../../../shell/settings/key-caps.ts';
import { Button } from '../../../shell/ui/button.tsx';
import { Dialog, closeDialog } from '../../../shell/ui/dialog.tsx';
import { uiWords } from '../../../shell/ui/words.ts';
import { wordsOf } from '../fighters/index.ts';
import type { Button as Key } from '../rules/input.ts';
import type { LessonMove } from '../rules/lesson.ts';
import type { HeroKind } from '../rules/state.ts';
import { type Caps, brawlerWords } from '../words.ts';
import { GAMEPAD_CAPS, KEYS } from './bindings.ts';
import type { BrawlSession } from './brawl-session.ts';
import './move-lists.css';
import type { Device } from './player-controls.ts';

const text = brawlerWords.moves;
export type Move = keyof typeof text.names;

/** The move that only this hero has. */
const OWN_MOVES: Readonly<Record<HeroKind, LessonMove>> = { huang: 'shoot', sun: 'roll' };

export const movesOf = (hero: HeroKind): Move[] =>
  (Object.keys(text.names) as Move[]).filter(
    (move) => move === OWN_MOVES[hero] || !Object.values<Move>(OWN_MOVES).includes(move),
  );

const KEY_MARK = '\u0001';

/** Marks the name of a key or a button in a sentence, for `Keyed` to draw. */
export const keyed = (cap: string) => KEY_MARK + cap + KEY_MARK;

export const Keyed = ({ text: sentence }: { text: string }) => (
  <>{sentence.split(KEY_MARK).map((piece, index) => (index % 2 ? <kbd key={index}>{piece}</kbd> : piece))}</>
);

/** What a player sees on each button, with the keys that they have chosen. */
export function capsOf(seat: number, device: Device): Caps {
  const printed: Partial<Caps> = { keys: {}, touch: brawlerWords.buttons, gamepad: GAMEPAD_CAPS }[device];
  return Object.fromEntries(
    Object.entries(KEYS[seat]!).map(([button, key]) => [
      button,
      keyed(printed[button as Key] ?? keyCap(key)),
    ]),
  ) as Caps;
}

/** How one player does a move. */
export function How({ move, seat, device }: { move: Move; seat: number; device: Device }) {
  const how = device === 'keys' ? { ...text.how, ...text.byKeys } : text.how;
  return <Keyed text={how[move](capsOf(seat, device))} />;
}

interface ListProps {
  screen: BrawlSession;
  seat: number;
  /** Leaves out all but these. */
  only?: readonly Move[];
}

/** In the yard, those that have been done are ticked. */
function MoveList({ screen: { campaign, controls, hud }, seat, only }: ListProps) {
  const { heroes } = campaign.brawl.value;
  const hero = heroes[seat]!.kind as HeroKind;
  const device = controls.players[seat]!.device.value;
  const lesson = seat === 0 ? hud.lesson.value : undefined;
  const tickOf = (move: LessonMove) =>
    lesson?.moves.includes(move) ? lesson.done.includes(move) : undefined;
  return (
    <dl class="moves" aria-label={text.title} data-seat={controls.players.length > 1 ? seat + 1 : undefined}>
      {movesOf(hero)
        .filter((move) => (only ? only.includes(move) : move !== 'raise' || heroes.length > 1))
        .map((move) => (
          <div key={move} data-done={tickOf(move as LessonMove)}>
            <dt>{text.names[move]}</dt>
            <dd>
              <How move={move} seat={seat} device={device} />
            </dd>
          </div>
        ))}
    </dl>
  );
}

const BASIC_MOVES: readonly Move[] = ['move', 'attack', 'jump', 'skill', 'super', 'shoot', 'roll'];

/** Under the field, where there is a mouse and so room. Two players get a line each. */
export function KeyMoves({ screen }: { screen: BrawlSession }) {
  const { players } = screen.controls;
  return (
    <div class="key-moves" data-keep-clear>
      {players.map((_, seat) => (
        <MoveList
          key={seat}
          screen={screen}
          seat={seat}
          only={players.length > 1 ? BASIC_MOVES : undefined}
        />
      ))}
    </div>
  );
}

export function MovesDialog({ screen }: { screen: BrawlSession }) {
  const { heroes } = screen.campaign.brawl.value;
  return (
    <Dialog title={text.title}>
      <div class="move-sheet" role="group" aria-label={text.title} tabIndex={0}>
        {screen.controls.players.map((_, seat) => (
          <section key={seat}>
            <h3 class="legend">{wordsOf(heroes[seat]!.kind).name}</h3>
            <MoveList screen={screen} seat={seat} />
          </section>
        ))}
      </div>
      <Button onClick={closeDialog}>{uiWords.close}</Button>
    </Dialog>
  );
}
