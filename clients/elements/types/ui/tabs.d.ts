import type { Ui } from './ui.js';
type TabName = 'log' | 'moves' | 'chat' | 'review' | 'engine' | 'notes' | 'share';
/** A card with a panel for each of some tabs. */
export declare class Tabs<Name extends TabName> {
    #private;
    selected: Name;
    constructor(ui: Ui, names: Name[], selected: Name, onSelect?: (name: Name) => void);
    /** Opens a tab, and scrolls to it. */
    reveal(name: Name): void;
    /** @param unread The tab that has something new, if any. */
    render(panel: (name: Name) => unknown, unread?: Name): unknown;
}
export {};
