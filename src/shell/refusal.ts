/** Bad input from outside. Its message is written for the player. */
export class Refusal extends Error {}
