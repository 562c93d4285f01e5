import { type BoardEvent, type BoardNode, type Client, type SharedBoard } from '@tengen/client';
import type { Subject } from '../links.js';
import { Topic } from '../server/topic.js';
import type { ElementUi } from '../ui/element-ui.js';
import { type Words } from '../words/words.js';
import type { Edits } from './edits.js';
import type { Game } from './games.js';
import { SharedEdits } from './shared-edits.js';
import { Tree } from './tree.js';
/** One game or shared board as this screen knows it, and the node that the viewer is at. */
export declare class Study {
    #private;
    readonly ui: ElementUi;
    readonly subject: Subject;
    game: Game;
    board: SharedBoard | null;
    readonly signal: AbortSignal;
    readonly tengen: Client;
    readonly t: Words;
    /** Tells of each change of the tree or of the node. */
    readonly changed: Topic<void>;
    tree: Tree;
    node: BoardNode;
    /** Whether the viewer goes where the board's leader does. */
    isFollowing: boolean;
    /** Why the viewer's last change was refused. */
    refusal: string;
    /** @param board Null unless the game is a shared board. */
    constructor(ui: ElementUi, subject: Subject, game: Game, board: SharedBoard | null, signal: AbortSignal);
    /** Null unless the viewer may change a shared board. */
    get shared(): SharedEdits | null;
    get edits(): Edits;
    /** The nodes that the stepper goes over. */
    get line(): BoardNode[];
    /** The moves from where this variation left the main line. It is empty on the main line. */
    get variation(): BoardNode[];
    get caption(): string;
    /** Goes to a node by the viewer's own choice. */
    go(id: string): void;
    /** Goes there, and tells a screen reader. */
    jump(id: string): void;
    /** Goes to where this variation left the main line, so that the next step is the game's own. */
    leaveVariation(): void;
    step(by: number): void;
    /** Runs a change after those before it, so that quick clicks each start from where the last one led. */
    edit(change: () => Promise<unknown>): Promise<unknown>;
    /** Plays moves from a node, by default the viewer's, and goes to the last. */
    play(points: string[], from?: string): Promise<unknown>;
    receive(event: BoardEvent): void;
    /** Waits until the shared board has this version, or a later one. */
    reaches(version: number): Promise<void>;
    /** Makes the tree anew. If the viewer's node is gone, they go to the nearest one above it. */
    rebuild(): void;
}
