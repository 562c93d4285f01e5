import { applyBoardEvent, type BoardEvent, type BoardNode, type Client, type SharedBoard } from '@tengen/client';
import type { Subject } from '../links.js';
import { Topic } from '../server/topic.js';
import type { ElementUi } from '../ui/element-ui.js';
import { sound } from '../ui/sounds.js';
import { explain } from '../words/errors.js';
import { dotted, pointName, type Words } from '../words/words.js';
import type { Edits } from './edits.js';
import type { Game } from './games.js';
import { OwnEdits } from './own-edits.js';
import { SharedEdits } from './shared-edits.js';
import { Tree } from './tree.js';

/** One game or shared board as this screen knows it, and the node that the viewer is at. */
export class Study {
  readonly tengen: Client;
  readonly t: Words;
  /** Tells of each change of the tree or of the node. */
  readonly changed = new Topic();

  tree: Tree;
  node: BoardNode;
  /** Whether the viewer goes where the board's leader does. */
  isFollowing = true;
  /** Why the viewer's last change was refused. */
  refusal = '';

  #own: OwnEdits;
  /** The end of the line that the viewer was last on, so that stepping back and forth stays on it. */
  #lineEnd = '';
  #queue: Promise<unknown> = Promise.resolve();
  #isTellingView = false;

  /** @param board Null unless the game is a shared board. */
  constructor(
    readonly ui: ElementUi,
    readonly subject: Subject,
    public game: Game,
    public board: SharedBoard | null,
    readonly signal: AbortSignal,
  ) {
    this.tengen = ui.tengen;
    this.t = ui.t;
    this.#own = new OwnEdits(this, board ? undefined : game.matchId || subject.reviewId);
    this.tree = this.#grow();
    this.node = (board && this.tree.get(board.leaderId ? board.viewNodeId : '')) || (board ? this.tree.root : (this.tree.get(String(game.nodes.length - 1)) ?? this.tree.root));
    this.#tellView();
  }

  /** Null unless the viewer may change a shared board. */
  get shared(): SharedEdits | null {
    return this.board?.you.edit ? new SharedEdits(this, this.board.id) : null;
  }

  get edits(): Edits {
    return this.shared ?? this.#own;
  }

  /** The nodes that the stepper goes over. */
  get line(): BoardNode[] {
    const remembered = this.tree.line(this.#lineEnd);
    return remembered.includes(this.node) ? remembered : this.tree.line(this.node.id);
  }

  /** The moves from where this variation left the main line. It is empty on the main line. */
  get variation(): BoardNode[] {
    const path = this.tree.path(this.node.id);
    const start = path.findIndex((node, i) => i > 0 && this.tree.next(path[i - 1]) !== node);
    return start < 0 ? [] : path.slice(start);
  }

  get caption(): string {
    const { t, node } = this;
    const count = (nodes: BoardNode[]): number => nodes.filter(({ point }) => point).length;
    const move = count(this.tree.path(node.id));
    const place = node.point ? t('moves.caption', { move, last: count(this.line), point: pointName(t, node.point) }) : t(node.parent ? 'study.setup' : 'moves.start');
    return dotted(place, this.variation.length > 0 && t('study.variation'));
  }

  /** Goes to a node by the viewer's own choice. */
  go(id: string): void {
    const node = this.tree.get(id);
    if (!node) return;
    this.isFollowing = id === this.board?.viewNodeId;
    this.refusal = '';
    this.#show(node);
    this.#tellView();
  }

  /** Goes there, and tells a screen reader. */
  jump(id: string): void {
    this.go(id);
    this.ui.notices.announce(dotted(this.caption, this.node.comment));
  }

  /** Goes to where this variation left the main line, so that the next step is the game's own. */
  leaveVariation(): void {
    this.#lineEnd = '';
    this.jump(this.variation[0].parent);
  }

  step(by: number): void {
    const { line } = this;
    this.jump(line[Math.max(0, Math.min(line.length - 1, line.indexOf(this.node) + by))].id);
  }

  /** Runs a change after those before it, so that quick clicks each start from where the last one led. */
  edit(change: () => Promise<unknown>): Promise<unknown> {
    return (this.#queue = this.#queue.then(change).catch((error) => {
      this.refusal = explain(this.t, error);
      this.ui.redraw();
    }));
  }

  /** Plays moves from a node, by default the viewer's, and goes to the last. */
  play(points: string[], from?: string): Promise<unknown> {
    return this.edit(async () => {
      this.jump(await this.edits.addLine(from ?? this.node.id, points));
      sound(points[0] === 'pass' ? 'pass' : 'stone');
    });
  }

  receive(event: BoardEvent): void {
    const before = this.board;
    const board = (this.game = this.board = applyBoardEvent(before, event));
    // Someone who may now edit plays on the board itself.
    if (board.you.edit && !before?.you.edit) this.#own = new OwnEdits(this);
    if (board.leaderId !== before?.leaderId) this.isFollowing = true;
    if (board.nodes !== before?.nodes || board.you.edit !== before.you.edit) this.rebuild();
    const led = this.isFollowing && board.leaderId && board.leaderId !== this.ui.player.id && this.tree.get(board.viewNodeId);
    this.#show(led || this.node);
    // Only a new leader speaks unasked. Otherwise two of their tabs would answer each other for ever.
    if (board.leaderId !== before?.leaderId) this.#tellView();
  }

  /** Waits until the shared board has this version, or a later one. */
  async reaches(version: number): Promise<void> {
    const waiting = new AbortController();
    if ((this.board?.version ?? 0) >= version) return;
    await new Promise<void>((resolve) => this.changed.listen(() => (this.board?.version ?? 0) >= version && resolve(), waiting.signal));
    waiting.abort();
  }

  /** Makes the tree anew. If the viewer's node is gone, they go to the nearest one above it. */
  rebuild(): void {
    const path = this.tree.path(this.node.id);
    this.tree = this.#grow();
    this.#show(path.map(({ id }) => this.tree.get(id)).findLast(Boolean) ?? this.tree.root);
  }

  #grow(): Tree {
    return new Tree(this.#own.over(this.game.nodes), this.game.boardSize, this.game.startPrisoners);
  }

  #show(node: BoardNode): void {
    this.node = node;
    this.#lineEnd = this.line.at(-1)?.id ?? '';
    this.changed.tell();
    this.ui.redraw();
  }

  /** A leader's view is sent one call at a time, so that the last place is the one that stands. */
  async #tellView(): Promise<void> {
    if (this.#isTellingView) return;
    this.#isTellingView = true;
    let told = this.board?.viewNodeId;
    while (this.board && this.board.leaderId === this.ui.player.id && told !== this.node.id && !this.#own.mayDelete(this.node.id)) {
      told = this.node.id;
      // If this fails, the leader's next step brings another try.
      await this.tengen.setBoardView({ id: this.board.id, nodeId: told }, { signal: this.signal }).catch(() => {});
    }
    this.#isTellingView = false;
  }
}
