export declare function recallText(key: string): string | null;
export declare function keepText(key: string, text: string): void;
export declare function recall<Value>(key: string): Value | null;
export declare const keep: (key: string, value: unknown) => void;
