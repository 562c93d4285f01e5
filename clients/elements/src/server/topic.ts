/** Something that happens, and those who want to know. */
export class Topic<Value = void> {
  readonly #listeners = new Set<(value: Value) => void>();

  /** Calls the listener each time, until the signal fires. */
  listen(listener: (value: Value) => void, signal?: AbortSignal): void {
    if (signal?.aborted) return;
    const own = (value: Value): void => listener(value);
    this.#listeners.add(own);
    signal?.addEventListener('abort', () => this.#listeners.delete(own));
  }

  tell(value: Value): void {
    for (const listener of this.#listeners) listener(value);
  }
}
