/** Something that happens, and those who want to know. */
export declare class Topic<Value = void> {
    #private;
    /** Calls the listener each time, until the signal fires. */
    listen(listener: (value: Value) => void, signal?: AbortSignal): void;
    tell(value: Value): void;
}
