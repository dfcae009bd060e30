import { Container } from 'pixi.js';
import type { Game } from '../rules/game.ts';
import { replay } from '../rules/record.ts';
import type { Timeline } from '../run/timeline.ts';
import type { Kit } from '../view/board-atlas.ts';
import type { Moment } from '../view/frame.ts';
import type { Overlay } from '../view/overlay.ts';
import { SnakeView } from '../view/snake-view.ts';

const ALPHA = 0.3;

/** Another run's snake, faint, which takes a step whenever the game does. */
export class GhostView implements Overlay {
  readonly container = new Container({ alpha: ALPHA });
  readonly lies = 'under';
  private readonly snake: SnakeView;
  private ghost!: Game;

  constructor(
    kit: Kit,
    private readonly timeline: Timeline,
  ) {
    this.snake = new SnakeView(kit);
    this.container.addChild(this.snake.settled, this.snake.faces);
  }

  rebuild({ steps }: Game): void {
    this.ghost = this.timeline.at(steps);
    this.snake.rebuild(this.ghost.snakes[0]!);
  }

  step({ steps }: Game): void {
    replay(this.timeline.record, this.ghost, steps);
    this.snake.step(this.ghost.snakes[0]!, this.ghost.steps === steps ? this.ghost.events : []);
  }

  draw(_game: Game, moment: Moment): void {
    this.snake.draw(this.ghost, this.ghost.snakes[0]!, {
      ...moment,
      queues: [],
      markedSeats: [],
      calm: true,
    });
  }
}
