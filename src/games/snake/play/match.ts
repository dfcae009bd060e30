import type { ComponentChild } from 'preact';
import type { Transaction } from '../../../platform/transaction.ts';
import type { Suggestion } from '../../../shell/feature.ts';
import type { TuneName } from '../../../tunes/index.ts';
import type { AchievementName } from '../achievements/achievements.ts';
import type { Targets } from '../medals/medals.ts';
import type { Game } from '../rules/game.ts';
import type { RunRecord } from '../rules/record.ts';
import type { Setup } from '../rules/setup.ts';
import type { RunState } from '../run/run.ts';
import type { PilotName } from '../setups/choice.ts';
import type { PlayOptions } from '../setups/presets.ts';
import type { StoredRun } from '../storage/stored-run.ts';
import type { Extras } from '../view/extras.ts';
import type { RunSession } from './run-session.ts';
import type { BoardScene } from './scenes/scene.ts';

/** A game that can be played again and again. */
export interface Match {
  /** Opens this match, and names its unfinished runs. */
  readonly link: string;
  readonly playOptions: PlayOptions;
  nextSetup(): Setup;
  /** Steers from the start. */
  readonly pilot?: PilotName;
  readonly extras?: Extras;
  readonly tune?: TuneName;
  /** A few words under the score. Asked at the start of a run, and at each food. */
  status?(game: Game, isPractice: boolean): string;
  /** The most steps that earn three stars. Such a match is a level, so its goal is no race against the clock. */
  readonly par?: number;
  readonly scene?: BoardScene;
  /** Adds to the screen, before its first frame. */
  onOpen?(screen: RunSession): void;
  /** Takes the place of the player's own best. */
  readonly toBeat?: {
    readonly label: string;
    /** A score, or a time as it is written. */
    readonly score: number | string;
    /** The run that the clock's splits are measured against. */
    readonly record: RunRecord | undefined;
    readonly foods: number;
    isBeatenBy(state: RunState): boolean;
  };
  /** The scores that earn medals, in place of any for mastery. */
  readonly targets?: Targets;
  /** A line for the result card. */
  verdict?(state: RunState): string;
  /** Takes the place of the note that a rewound run sets no record. */
  rewoundNote?(state: RunState): string | undefined;
  /** Shown beside the board until the run starts. */
  readonly intro?: string;
  readonly introButton?: ComponentChild;
  /** Where its first run begins, if not at the start. */
  readonly opening?: RunState;
  /** Takes the place of the score and the best on the result card. */
  summary?(state: RunState): ComponentChild;
  /** Where to go from this result, in place of the usual suggestion. It is the main button, unless it is an aside. */
  nextLink?(state: RunState): (Suggestion & { readonly isAside?: boolean }) | undefined;
  /** The text that goes with the run's link when it is shared. */
  shareText?(state: RunState): string;
  /** What Share offers in place of the run's link. */
  readonly sharedLink?: string;
  /**
   * Stores the match's own record of a finished run, in the same transaction. Practice runs skip this.
   * It may give the achievements that this earned.
   */
  saveResult?(
    store: Transaction,
    run: StoredRun,
    game: Game,
    begunOn: string,
  ): Promise<AchievementName[] | void>;
  /** As `saveResult`, for a run that was rewound or assisted. */
  savePractice?(store: Transaction, run: StoredRun, game: Game): Promise<void>;
  /** Reads whatever it shows of the records again, since they have changed. */
  refresh?(store: Transaction): Promise<void>;
  /** A link for Play again to follow, where this match is no longer the one meant. */
  successor?(): string | undefined;
}
