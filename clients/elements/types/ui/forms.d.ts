import { type TemplateResult } from 'lit';
import { type Ui } from './ui.js';
export declare const field: (label: string, control: unknown) => TemplateResult;
/** A checkbox of a form, which keeps its own state. */
export declare function checkbox(label: string, name: string, checked?: boolean): TemplateResult;
/** A menu of a form, which keeps its own state. */
export declare function menu(name: string, values: {
    value: string;
    name: string;
}[], selected?: string): TemplateResult;
/** A form that stays filled in, and says why, if its action fails. The action gets its fields as text, and whole for a file. The screen is redrawn after it. */
export declare function form(action: (values: Record<string, string>, data: FormData) => Promise<unknown>, content: unknown): TemplateResult;
/**
 * A line to type and send. It is emptied at once, so that the next can be typed
 * while this one is on its way, and a line that fails comes back.
 */
export declare function entry(words: {
    id: string;
    label: string;
    placeholder: string;
    action: string;
}, send: (text: string) => Promise<unknown>): TemplateResult;
/** An address to send to someone. */
export declare function linkToCopy(ui: Ui, address: string): TemplateResult;
