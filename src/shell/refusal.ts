/** Bad input from outside. Its message is written for the player. */
export class Refusal extends Error {}

/** The player stopped some long work. */
export class Cancellation extends Error {}
