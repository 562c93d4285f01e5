import type { BoardNode, MoveInput, NodeMark } from '@tengen/client';
import type { Edits } from './edits.js';
import type { Study } from './study.js';

/** Changes to a shared board. The board's stream brings each to the tree, as it does everyone else's. */
export class SharedEdits implements Edits {
  readonly #study: Study;
  readonly #id: string;

  constructor(study: Study, id: string) {
    this.#study = study;
    this.#id = id;
  }

  async #shown<Answer extends { version: number }>(call: Promise<Answer>): Promise<Answer> {
    const answer = await call;
    await this.#study.reaches(answer.version);
    return answer;
  }

  async addLine(parent: string, points: string[]): Promise<string> {
    // A single move has a rate that suits clicking.
    if (points.length === 1) return (await this.#shown(this.#study.tengen.addNode({ id: this.#id, parent, point: points[0] }))).node.id;
    const { lines } = await this.#shown(this.#study.tengen.addLines({ id: this.#id, lines: [{ parent, moves: points.map((point) => ({ point })) }] }));
    return lines[0].nodeIds.at(-1) ?? parent;
  }

  setComment(nodeId: string, comment: string, commentVersion: number): Promise<unknown> {
    return this.#shown(this.#study.tengen.setNodeComment({ id: this.#id, nodeId, comment, commentVersion }));
  }

  setMark(nodeId: string, mark: Pick<NodeMark, 'point' | 'shape' | 'label'>): Promise<unknown> {
    return this.#shown(this.#study.tengen.setNodeMark({ id: this.#id, nodeId, ...mark }));
  }

  /** Gives the node that has the stone, which may be a new one. */
  async setStone(nodeId: string, stone: MoveInput): Promise<BoardNode> {
    return (await this.#shown(this.#study.tengen.setNodeStones({ id: this.#id, nodeId, stones: [stone] }))).node;
  }

  setToMove(nodeId: string, toMove: BoardNode['toMove']): Promise<{ node: BoardNode }> {
    return this.#shown(this.#study.tengen.setNodeStones({ id: this.#id, nodeId, toMove }));
  }

  mayDelete(nodeId: string): boolean {
    return nodeId !== this.#study.tree.root.id;
  }

  delete(nodeId: string): Promise<unknown> {
    return this.#shown(this.#study.tengen.deleteNode({ id: this.#id, nodeId }));
  }

  promote(nodeId: string): Promise<unknown> {
    return this.#shown(this.#study.tengen.promoteNode({ id: this.#id, nodeId }));
  }
}
