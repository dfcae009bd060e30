import { read, write } from '../../platform/database.ts';
import { fits } from '../../platform/schemas.ts';
import { createSlot, slotsAt } from '../../platform/storage.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { forgetLaunchHint } from './launch-hint.ts';
import {
  type GameKind,
  type Save,
  type Snapshot,
  endGame,
  hasEnded,
  isOvertaken,
  mergeSave,
  saveSchema,
} from './saved-games.ts';
import { newId, raise } from './version.ts';

const CLOSING_SAVES = 'closing/';
/** About 140 kB. A longer game would be too slow to write at once, and may lose its last second. */
const MOST_CLOSING_PAGES = 100;

/** Copies in localStorage of saves made as a tab closed, which the database may not have had time to write. */
export const closingSaves = () => slotsAt(CLOSING_SAVES, fits(saveSchema));

/** Saves one game as it goes on, in one tab. */
export class Saver<State = unknown> {
  private readonly id: string;
  private readonly writer = newId();
  private readonly closingSave = createSlot<Save>(CLOSING_SAVES + this.writer, fits(saveSchema));
  private latest: Save<State> | undefined;
  /** The last save that the database is known to hold. */
  private stored: Save<State> | undefined;
  private isStopped = false;
  private readonly kind: GameKind<State>;
  private readonly link: string;
  private readonly snapshot: () => Snapshot<State> | undefined;

  /** `snapshot` gives nothing while the game is not worth keeping. */
  constructor(
    kind: GameKind<State>,
    link: string,
    snapshot: () => Snapshot<State> | undefined,
    resumedFrom?: Save<State>,
  ) {
    this.kind = kind;
    this.link = link;
    this.snapshot = snapshot;
    this.id = resumedFrom?.id ?? newId();
    this.latest = this.stored = resumedFrom;
  }

  async save(): Promise<void> {
    const save = this.unstored();
    if (!save) return;
    const { isStored } = await write((store) => mergeSave(store, save, { earlier: this.stored }), this);
    if (!isStored) return;
    this.stored = save;
    if (save === this.latest) this.closingSave.clear();
  }

  /** For a page that may be gone before the database answers. */
  saveAtOnce(): void {
    const save = this.unstored();
    if (save && save.pages.length <= MOST_CLOSING_PAGES) this.closingSave.write(save);
    void this.save();
  }

  /** Whether the game as it stands here has since gone on, or ended, in another tab. If so, saving stops. */
  async isOvertaken(): Promise<boolean> {
    const save = this.update();
    const isBehind = !!save && (await read((store) => isOvertaken(store, save)));
    const mustStop = isBehind && !this.isStopped && save === this.latest;
    this.isStopped ||= mustStop;
    return mustStop;
  }

  /** Ends the game and, in the same transaction, counts it: once, however many tabs come to this end. */
  async finish<T>(count?: (store: Transaction) => Promise<T>): Promise<T | undefined> {
    const save = this.update();
    this.isStopped = true;
    if (!save) return undefined;
    const { isStored, result } = await write(async (store) => {
      if (await hasEnded(store, save)) return undefined;
      await endGame(store, save.id, save.version);
      return count?.(store);
    }, this);
    if (isStored) this.closingSave.clear();
    return result;
  }

  private unstored(): Save<State> | undefined {
    const save = this.update();
    return save === this.stored ? undefined : save;
  }

  private update(): Save<State> | undefined {
    if (this.isStopped) return undefined;
    const { id, writer, kind, link, latest } = this;
    const snapshot = this.snapshot();
    if (!snapshot || (latest && kind.progressOf(latest.state) === kind.progressOf(snapshot.state)))
      return latest;
    if (latest?.writer !== writer) forgetLaunchHint();
    const version = raise(latest?.version ?? {}, writer);
    return (this.latest = { id, writer, version, kind: kind.name, link, at: Date.now(), ...snapshot });
  }
}
