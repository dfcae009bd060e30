/** Bad input from outside. Its message is written for the player. */
export class Refusal extends Error {
  readonly wayOn: { readonly link: string; readonly label: string } | undefined;

  /** `wayOn` is where to go instead, if somewhere is better than the usual fallback. */
  constructor(message: string, wayOn?: { readonly link: string; readonly label: string }) {
    super(message);
    this.wayOn = wayOn;
  }
}

/** The player stopped some long work. */
export class Cancellation extends Error {}
