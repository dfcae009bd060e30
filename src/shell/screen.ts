import type { ReadonlySignal } from '@preact/signals-core';
import type { ComponentChild } from 'preact';
import type { TuneName } from '../tunes/index.ts';

/** A game with no tune of its own asks for `any`, and gets one only if the player wants music in every game. */
export type Music = TuneName | 'any';

/** All that the shell knows of a game. */
export interface Screen {
  /** True while a reload would disturb the player. */
  readonly busy: ReadonlySignal<boolean>;
  /** True while the player must be left to watch the game. */
  readonly isMoving: ReadonlySignal<boolean>;
  /** What should be playing just now. */
  readonly music: ReadonlySignal<Music | undefined>;
  /** A page is about to hide the screen. Returns whether it is worth coming back to. */
  cover(): boolean;
  close(): void;
  /** Asked as it closes. A screen that shows a result gives what shows that again, should the player come back. */
  comeBack?(): (() => Screen) | undefined;
  /** For the page API. */
  state(): unknown;
  steer?(direction: unknown, seat: number): void;
}

export interface Visit {
  /** What follows the route's name and its `?` or `/`. */
  readonly rest: string;
  /** The player asked for a new game, not for the unfinished one at this link. */
  readonly fresh: boolean;
  /** By Back, Forward or a reload, which never start a game by themselves. */
  readonly isReturn: boolean;
  /** Aborts when the player goes elsewhere before this has opened. */
  readonly left: AbortSignal;
}

/**
 * Loads what a link needs, or throws a `Refusal`, without touching what is on screen. A screen
 * takes the canvas, and a page is shown over whichever screen has it.
 */
export type Route = (
  visit: Visit,
) => Promise<{ screen: () => Screen } | { page: ComponentChild } | { redirect: string }>;
