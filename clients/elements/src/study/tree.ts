import { locate, type BoardNode, type Color, type Position, type Prisoners } from '@tengen/client';
import { other, side } from '../server/needs.js';

/** A position, with what each side has captured on the way to it. */
export interface Reached extends Position {
  prisoners: Prisoners;
}

/** Moves and their variations. Each node says what it did, so this needs no rules of Go. */
export class Tree {
  readonly root: BoardNode;
  readonly #byId = new Map<string, BoardNode>();
  readonly #children = new Map<string, BoardNode[]>();

  /** @param nodes The root first, and a parent before its children. One whose parent is gone is left out. */
  constructor(
    nodes: BoardNode[],
    readonly size: number,
    readonly startPrisoners?: Prisoners | null,
  ) {
    this.root = nodes[0];
    for (const node of nodes) {
      if (node !== this.root && !this.#children.get(node.parent)?.push(node)) continue;
      this.#byId.set(node.id, node);
      this.#children.set(node.id, []);
    }
  }

  get(id: string): BoardNode | undefined {
    return this.#byId.get(id);
  }

  children(id: string): BoardNode[] {
    return this.#children.get(id) ?? [];
  }

  /** From the root to a node. */
  path(id: string): BoardNode[] {
    const path = [];
    for (let node = this.get(id); node; node = this.get(node.parent)) path.push(node);
    return path.reverse();
  }

  /** The move that follows on a node's own line. What a reader adds after a game's last move is a variation, like any other. */
  next(node: BoardNode): BoardNode | undefined {
    const [first] = this.children(node.id);
    return first && isOwn(first) && !isOwn(node) ? undefined : first;
  }

  /** From the root through a node, and on to the end of its line. */
  line(id: string): BoardNode[] {
    const line = this.path(id);
    for (let next = line.length > 0 && this.next(line[line.length - 1]); next; next = this.next(next)) line.push(next);
    return line;
  }

  positionAt({ id, toMove, koPoint }: BoardNode): Reached {
    const cells = Array.from({ length: this.size }, () => Array<string>(this.size).fill('.'));
    const prisoners = { black: 0, white: 0, ...this.startPrisoners };
    const put = (point: string, color?: Color): void => {
      const at = locate(point, this.size);
      if (at) cells[at.y][at.x] = color === 'COLOR_BLACK' ? 'X' : color === 'COLOR_WHITE' ? 'O' : '.';
    };
    for (const { setup, point, color, captured, suicide } of this.path(id)) {
      for (const stone of setup) put(stone.point, stone.color);
      put(point, color);
      for (const stone of captured) put(stone);
      prisoners[side(suicide ? other(color) : color)] += captured.length;
    }
    return { board: { rows: cells.map((row) => row.join('')) }, toMove, koPoint, prisoners };
  }
}

/** The id of a node that only this reader has starts so. */
export const ownPrefix = 'own';

const isOwn = ({ id }: BoardNode): boolean => id.startsWith(ownPrefix);

/** A node that is made on this page. */
export function newNode(fields: Pick<BoardNode, 'id' | 'parent' | 'toMove'> & Partial<BoardNode>): BoardNode {
  return { point: '', color: 'COLOR_UNSPECIFIED', captured: [], suicide: false, setup: [], koPoint: '', comment: '', commentVersion: 0, commentAuthorId: '', commentMuted: false, marks: [], ...fields };
}
