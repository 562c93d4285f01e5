import type { BoardNode, NodeMark } from '@tengen/client';
import type { Edits } from './edits.js';
import type { Study } from './study.js';
/** What a reader adds for themselves. The server plays each move and keeps none, and this browser keeps those on a game. */
export declare class OwnEdits implements Edits {
    #private;
    constructor(study: Study, gameId?: string);
    /** A game's nodes, with these added. */
    over(nodes: BoardNode[]): BoardNode[];
    addLine(parent: string, points: string[]): Promise<string>;
    setComment(nodeId: string, comment: string): Promise<void>;
    setMark(nodeId: string, mark: Pick<NodeMark, 'point' | 'shape' | 'label'>): Promise<void>;
    mayDelete(nodeId: string): boolean;
    delete(nodeId: string): Promise<void>;
}
