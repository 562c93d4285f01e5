import type { NodeMark } from '@tengen/client';
/** The changes that a study can take, wherever they are kept. Each resolves once the tree shows it. */
export interface Edits {
    /** Gives the id of the line's last node. A move that is there already is not added again. */
    addLine(parent: string, points: string[]): Promise<string>;
    setComment(nodeId: string, comment: string, commentVersion: number): Promise<unknown>;
    /** With no shape, it clears the point. */
    setMark(nodeId: string, mark: Pick<NodeMark, 'point' | 'shape' | 'label'>): Promise<unknown>;
    mayDelete(nodeId: string): boolean;
    delete(nodeId: string): Promise<unknown>;
}
