import { describe, expect, test } from 'vitest';
import { directionNamed } from '../../../../src/games/snake/rules/grid.ts';
import { replay } from '../../../../src/games/snake/rules/record.ts';
import { startGame } from '../../../../src/games/snake/rules/start.ts';
import { Run, newRunState } from '../../../../src/games/snake/run/run.ts';
import { classic, gameFrom, headOf, headingOf } from '../../../support/boards.ts';

const STEP_MS = 160;

function runOf(game = startGame(classic()), stepOnTurn = false) {
  const headings = [];
  const run = new Run(
    { ...newRunState(game.setup), game },
    {
      stepOnTurn,
      onStep: () => headings.push(headingOf(game)),
    },
  );
  const press = (names) => names.split(' ').forEach((name) => run.steer(directionNamed(name)));
  return { run, game, headings, press };
}

function playing(game?, stepOnTurn?) {
  const parts = runOf(game, stepOnTurn);
  parts.run.play();
  return parts;
}

describe('steering', () => {
  test.each([0, 1, 80, 159])('Up then Left, %i ms into a step, turn on consecutive steps', (ms) => {
    const { run, headings, press } = playing();
    run.advance(ms);
    press('up left');
    run.advance(2 * STEP_MS - ms);
    expect(headings).toEqual(['up', 'left']);
  });

  test('Up then Right is a sidestep of one row', () => {
    const { run, game, press } = playing();
    press('up right');
    run.advance(3 * STEP_MS);
    expect(headOf(game)).toEqual([5, 8]);
  });

  test('pressing a key five times does not delay the next turn', () => {
    const { run, headings, press } = playing();
    press('up up up up up left');
    run.advance(2 * STEP_MS);
    expect(headings).toEqual(['up', 'left']);
  });

  test('the opposite of the heading, or of the last queued turn, does nothing and takes no place', () => {
    const { run, headings, press } = playing();
    press('left up down right down');
    run.advance(3 * STEP_MS);
    expect(headings).toEqual(['up', 'right', 'right']);
  });

  test('a modifier that changes the heading empties the queue', () => {
    const { run, press } = playing(gameFrom('. > > H .\n. . . * .', { mods: ['flip'] }));
    press('down right');
    run.advance(STEP_MS);
    expect(run.queues[0]).toEqual([]);
  });

  test('with stepOnTurn a turn steps at once, at most once a frame, and restarts the timer', () => {
    const { run, headings, press } = playing(undefined, true);
    run.advance(100);
    press('up right');
    expect(headings).toEqual(['up']);
    run.advance(16);
    run.advance(STEP_MS - 1);
    expect(headings).toEqual(['up', 'right']);
  });
});

describe('starting and pausing', () => {
  test('a ready run waits for a turn or for its own heading', () => {
    const { run, game, press } = runOf();
    press('left');
    run.advance(1000);
    expect([run.phase.value, game.steps]).toEqual(['ready', 0]);
    press('right');
    expect(run.phase.value).toBe('playing');
  });

  test('Resume counts down for 1.5 s, and a whole step passes before the first move', () => {
    const { run, game } = playing();
    run.advance(STEP_MS - 1);
    run.pause();
    run.resume();
    run.advance(1499);
    expect(run.phase.value).toBe('paused');
    run.advance(1);
    run.advance(STEP_MS - 1);
    expect([run.phase.value, game.steps]).toEqual(['playing', 0]);
    run.advance(1);
    expect(game.steps).toBe(1);
  });

  test('steering goes on without the count, and the picture never goes back', () => {
    const { run, press } = playing();
    run.advance(STEP_MS * 1.5);
    run.pause();
    press('up');
    expect([run.phase.value, run.fraction]).toEqual(['playing', 0.5]);
  });
});

describe('grace', () => {
  const atTheEdge = () => playing(gameFrom('> > H\n. . .\n. . .'));

  test('a fatal step is held back for 100 ms', () => {
    const { run, game } = atTheEdge();
    run.advance(STEP_MS + 99);
    expect(game.end).toBeNull();
    run.advance(1);
    expect(game.end).toBe('wall');
  });

  test('a safe turn in that time steps at once and restarts the timer; a fatal one is ignored', () => {
    const { run, headings, press } = atTheEdge();
    run.advance(STEP_MS + 50);
    press('up down');
    run.advance(STEP_MS - 1);
    expect(headings).toEqual(['down']);
  });

  test('the record holds only the turn that was made', () => {
    const { run, game, press } = playing();
    run.advance(13 * STEP_MS + 50);
    press('up');
    run.advance(2 * STEP_MS);
    expect(run.record.turns).toHaveLength(1);
    expect(replay(run.record, startGame(game.setup))).toEqual(game);
  });
});
