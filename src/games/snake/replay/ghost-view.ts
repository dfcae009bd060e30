import { Container } from 'pixi.js';
import type { Game } from '../rules/game.ts';
import { replay } from '../rules/record.ts';
import type { Timeline } from '../run/timeline.ts';
import type { BoardAtlas } from '../view/board-atlas.ts';
import type { Overlay } from '../view/extras.ts';
import type { Frame } from '../view/frame.ts';
import { SnakeView } from '../view/snake-view.ts';

const ALPHA = 0.3;

/** Another run's snake, faint, which takes a step whenever the game does. */
export class GhostView implements Overlay {
  readonly container = new Container({ alpha: ALPHA });
  readonly lies = 'under';
  private readonly snake: SnakeView;
  private ghost!: Game;
  private readonly timeline: Timeline;

  constructor(atlas: BoardAtlas, timeline: Timeline) {
    this.timeline = timeline;
    this.snake = new SnakeView(atlas);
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

  draw(_game: Game, frame: Frame): void {
    this.snake.draw(this.ghost, this.ghost.snakes[0]!, {
      ...frame,
      queues: [],
      markedSeats: [],
      calm: true,
    });
  }
}
