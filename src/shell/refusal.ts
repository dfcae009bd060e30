/** Bad input from outside. Its message is written for the player. */
export class Refusal extends Error {
  /** `wayOn` is where to go instead, if somewhere is better than the usual fallback. */
  constructor(
    message: string,
    readonly wayOn?: { readonly link: string; readonly label: string },
  ) {
    super(message);
  }
}

/** The player stopped some long work. */
export class Cancellation extends Error {}
