import type { ReactiveController, ReactiveElement } from 'lit';
import { type Books, type Translator } from './translator.js';
/** Gives an element the language of the nearest `lang` around it, as HTML does, and redraws it when that changes. */
export declare class InheritedLanguage<Id extends string> implements ReactiveController {
    #private;
    t: Translator<Id>;
    constructor(host: ReactiveElement, books: Books<Id>);
    hostConnected(): void;
    hostDisconnected(): void;
}
