import type { Ui } from './ui.js';
interface Choices {
    yes: string;
    no?: string;
    detail?: unknown;
    danger?: boolean;
    stands?: () => boolean;
}
/** The open dialogs of one screen. */
export declare class Dialogs {
    #private;
    constructor(ui: Ui);
    /**
     * Opens a dialog, and resolves with whether it was ended by `done`.
     * @param content Called each time the screen is drawn.
     * @param stands Whether the dialog's cause still stands. It closes as soon as that is not so.
     */
    show(title: string, content: (done: () => void, cancel: () => void) => unknown, stands?: () => boolean): Promise<boolean>;
    /**
     * Asks before something that cannot be taken back. The keyboard starts on the
     * safe choice, and the second half of a double tap reaches neither.
     */
    confirm(question: string, { yes, no, detail, danger, stands }: Choices): Promise<boolean>;
    closeAll(): void;
    render(): unknown;
}
export {};
