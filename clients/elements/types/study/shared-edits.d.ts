import type { BoardNode, MoveInput, NodeMark } from '@tengen/client';
import type { Edits } from './edits.js';
import type { Study } from './study.js';
/** Changes to a shared board. The board's stream brings each to the tree, as it does everyone else's. */
export declare class SharedEdits implements Edits {
    #private;
    constructor(study: Study, id: string);
    addLine(parent: string, points: string[]): Promise<string>;
    setComment(nodeId: string, comment: string, commentVersion: number): Promise<unknown>;
    setMark(nodeId: string, mark: Pick<NodeMark, 'point' | 'shape' | 'label'>): Promise<unknown>;
    /** Gives the node that has the stone, which may be a new one. */
    setStone(nodeId: string, stone: MoveInput): Promise<BoardNode>;
    setToMove(nodeId: string, toMove: BoardNode['toMove']): Promise<{
        node: BoardNode;
    }>;
    mayDelete(nodeId: string): boolean;
    delete(nodeId: string): Promise<unknown>;
    promote(nodeId: string): Promise<unknown>;
}
