/** Whether a finger is on a `[data-control]` key. touch.ts marks such a key as held. */
export const isTouched = (control: string) => !!document.querySelector(`.held[data-control="${control}"]`);
