import { type BoardNode, type Position, type Prisoners } from '@tengen/client';
/** A position, with what each side has captured on the way to it. */
export interface Reached extends Position {
    prisoners: Prisoners;
}
/** Moves and their variations. Each node says what it did, so this needs no rules of Go. */
export declare class Tree {
    #private;
    readonly size: number;
    readonly startPrisoners?: Prisoners | null | undefined;
    readonly root: BoardNode;
    /** @param nodes The root first, and a parent before its children. One whose parent is gone is left out. */
    constructor(nodes: BoardNode[], size: number, startPrisoners?: Prisoners | null | undefined);
    get(id: string): BoardNode | undefined;
    children(id: string): BoardNode[];
    /** From the root to a node. */
    path(id: string): BoardNode[];
    /** The move that follows on a node's own line. What a reader adds after a game's last move is a variation, like any other. */
    next(node: BoardNode): BoardNode | undefined;
    /** From the root through a node, and on to the end of its line. */
    line(id: string): BoardNode[];
    positionAt({ id, toMove, koPoint }: BoardNode): Reached;
}
/** The id of a node that only this reader has starts so. */
export declare const ownPrefix = "own";
/** A node that is made on this page. */
export declare function newNode(fields: Pick<BoardNode, 'id' | 'parent' | 'toMove'> & Partial<BoardNode>): BoardNode;
