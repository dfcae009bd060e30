export interface Emitter<T> {
  /** Returns a function that unsubscribes. */
  readonly on: (listener: (value: T) => void) => () => void;
  readonly emit: (value: T) => void;
  readonly hasListeners: () => boolean;
}

/** A listener that throws is reported, and stops neither the others nor the sender. */
export function createEmitter<T = void>(): Emitter<T> {
  let listeners: { listener: (value: T) => void }[] = [];
  return {
    on(listener) {
      const entry = { listener };
      listeners = [...listeners, entry];
      return () => void (listeners = listeners.filter((other) => other !== entry));
    },
    emit(value) {
      for (const { listener } of listeners) {
        try {
          listener(value);
        } catch (error) {
          reportError(error);
        }
      }
    },
    hasListeners: () => listeners.length > 0,
  };
}
