import type { Study } from './study.js';
/** The tools that change a node: marks, setup stones and its comment. */
export declare class Notes {
    #private;
    constructor(study: Study, isOpen: () => boolean);
    /** Whether a click is a move, as it always is while the tools are out of sight. */
    get isPlaying(): boolean;
    pick(point: string): void;
    render(): unknown;
}
