import type { Ui } from './ui.js';
type Load<Item> = (pageToken: string) => Promise<{
    items: Item[];
    nextPageToken: string;
}>;
/** A list that loads a page at a time. */
export declare class PagedList<Item> {
    #private;
    constructor(ui: Ui, load: Load<Item>);
    get items(): readonly Item[];
    /** Starts again from the first page. */
    readonly reload: () => Promise<void>;
    /** Does so unless the reader has gone beyond it. */
    readonly refresh: () => Promise<void>;
    /**
     * @param row Draws an item as an `li`.
     * @param key Names an item, so that the keyboard stays on it when the list changes. By default, its place.
     */
    render(row: (item: Item, index: number) => unknown, whenEmpty: string, key?: (item: Item, index: number) => unknown): unknown;
}
export {};
