import { type TemplateResult } from 'lit';
import type { Side } from '../board/view.js';
import { type Words } from '../words/words.js';
import { type Ui } from './ui.js';
/** Draws something only if a condition holds. A template would print `false` and `0`. */
export declare const when: (condition: unknown, draw: () => unknown) => unknown;
interface ButtonOptions {
    /** Any of `primary`, `quiet` and `danger`. */
    look?: string;
    /** Unlike a disabled button, one that is off keeps the keyboard's focus. */
    off?: boolean;
    /** What a screen reader says, if the label alone is not clear. */
    spoken?: string;
    /** What it acts on, where a list has many such buttons. */
    subject?: string;
}
/** A button that runs one action at a time, shows why if it fails, and then redraws the screen. */
export declare function button(label: unknown, action: () => unknown, { look, off, spoken, subject }?: ButtonOptions): TemplateResult;
/** A link that looks like a button. A plain click runs the action, and any other is the browser's, as for a new tab. */
export declare function linkButton(label: string, address: string, action: () => void, look?: string): TemplateResult;
export declare const matchButton: (ui: Ui, label: string, id: string) => TemplateResult;
/** Makes the buttons in an element ignore fingers and mice for a moment, so that a tap meant for what was there before does not land on them. */
export declare function holdStill(element?: Element | null): void;
/** In an element's tag, holds it still when it first appears. */
export declare const heldAtFirst: unknown;
/** A name in its own element, which keeps one in a right-to-left script from reordering the words around it. */
export declare const isolated: (name: unknown) => TemplateResult;
/** A name with its rank, linked to the profile if the site has one. */
export declare function playerName({ t, links }: Ui, { id, name, rank, cpu }: {
    id: string;
    name: string;
    rank?: string;
    cpu?: boolean;
}): TemplateResult;
/** A stone outside the board, beside a name. */
export declare const disc: (t: Words, side: Side) => TemplateResult;
export declare function facts(figures: [name: string, value: unknown][]): TemplateResult;
/** Saves a file. A plain link to the API would carry no login. */
export declare function download(content: Blob, name: string): void;
export {};
