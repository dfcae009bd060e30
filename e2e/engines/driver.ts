export const WINDOW = { width: 500, height: 900 };

export type Key = 'ArrowUp' | 'ArrowLeft' | 'End';

/** All that the checks ask of a browser. Keys and clicks are the browser's own, not scripted events. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Gives the value of an expression in the page, once any promise has settled. */
  evaluate(expression: string): Promise<unknown>;
  press(key: Key): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  /** A PNG of the viewport. */
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}
