import { type TemplateResult } from 'lit';
import type { Ui } from './ui.js';
/** A checkbox for something that the server keeps. If saving fails, it goes back to what the server has. */
export declare class Setting {
    #private;
    constructor(ui: Ui, save: (on: boolean) => Promise<unknown>);
    render(id: string, label: string, saved: boolean): TemplateResult;
}
