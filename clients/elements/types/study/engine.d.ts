import type { Overlay } from './goban.js';
import type { Study } from './study.js';
/** The engine's view of the viewer's node, for as long as its tab is open. */
export declare class Engine {
    #private;
    constructor(study: Study, isOpen: () => boolean);
    overlay(): Overlay;
    render(): unknown;
}
