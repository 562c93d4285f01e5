import type { BoardNode, NodeMark } from '@tengen/client';
import { keep, recall } from '../server/storage.js';
import type { Edits } from './edits.js';
import type { Study } from './study.js';
import { newNode, ownPrefix } from './tree.js';

interface Notes {
  added: BoardNode[];
  /** By node. */
  written: Record<string, Partial<Pick<BoardNode, 'comment' | 'marks'>> | undefined>;
}

/** How many games' notes a browser keeps. */
const mostKept = 50;

/** What a reader adds for themselves. The server plays each move and keeps none, and this browser keeps those on a game. */
export class OwnEdits implements Edits {
  #notes: Notes;
  readonly #study: Study;
  readonly #gameId?: string;

  constructor(study: Study, gameId?: string) {
    this.#study = study;
    this.#gameId = gameId;
    this.#notes = this.#kept().find(([id]) => id === gameId)?.[1] ?? { added: [], written: {} };
  }

  get #key(): string {
    return this.#study.ui.server.storageKey('notes');
  }

  #kept(): [gameId: string, notes: Notes][] {
    return recall(this.#key) ?? [];
  }

  #change(change: Partial<Notes>): void {
    this.#notes = { ...this.#notes, ...change };
    if (this.#gameId) keep(this.#key, [[this.#gameId, this.#notes], ...this.#kept().filter(([id]) => id !== this.#gameId)].slice(0, mostKept));
    this.#study.rebuild();
  }

  /** A game's nodes, with these added. */
  over(nodes: BoardNode[]): BoardNode[] {
    const { added, written } = this.#notes;
    return [...nodes, ...added].map((node) => (written[node.id] ? { ...node, ...written[node.id] } : node));
  }

  async addLine(parent: string, points: string[]): Promise<string> {
    const study = this.#study;
    let from = study.tree.get(parent) ?? study.tree.root;
    for (const point of points) {
      let node = study.tree.children(from.id).find((child) => child.point === point && child.color === from.toMove);
      if (!node) {
        const { board, toMove, koPoint } = study.tree.positionAt(from);
        const { position, captured, suicide } = await study.tengen.play({ position: { board, toMove, koPoint }, point, rules: study.game.rules }, { signal: study.signal });
        node = newNode({ id: ownPrefix + crypto.getRandomValues(new Uint32Array(1)), parent: from.id, point, color: toMove, captured, suicide, toMove: position.toMove, koPoint: position.koPoint });
        this.#change({ added: [...this.#notes.added, node] });
      }
      from = node;
    }
    return from.id;
  }

  #write(nodeId: string, fields: Notes['written'][string]): void {
    const { written } = this.#notes;
    this.#change({ written: { ...written, [nodeId]: { ...written[nodeId], ...fields } } });
  }

  async setComment(nodeId: string, comment: string): Promise<void> {
    this.#write(nodeId, { comment });
  }

  async setMark(nodeId: string, mark: Pick<NodeMark, 'point' | 'shape' | 'label'>): Promise<void> {
    const others = this.#study.tree.get(nodeId)?.marks.filter(({ point }) => point !== mark.point) ?? [];
    this.#write(nodeId, { marks: mark.shape === 'MARK_SHAPE_UNSPECIFIED' ? others : [...others, { ...mark, authorId: '' }] });
  }

  mayDelete(nodeId: string): boolean {
    return this.#notes.added.some(({ id }) => id === nodeId);
  }

  async delete(nodeId: string): Promise<void> {
    const { tree } = this.#study;
    this.#change({ added: this.#notes.added.filter((node) => !tree.path(node.id).some(({ id }) => id === nodeId)) });
  }
}
