import type { Ui } from './ui.js';
/** The short messages of one screen: for the eye, and for a screen reader. */
export declare class Notices {
    #private;
    constructor(ui: Ui);
    /** @param isOutage Whether it says that the server cannot be reached, which is said only until it can. */
    toast(text: string, isOutage: boolean): void;
    /** Tells a screen reader of something that others can see. */
    announce(text: string): void;
    renderToast(): unknown;
    /** A warning for as long as the connection is down. */
    renderConnection(): unknown;
    renderAnnouncements(): unknown;
}
