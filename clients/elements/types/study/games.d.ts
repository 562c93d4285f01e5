import { type Client, type Color, type GameReview, type Match, type Prisoners, type SharedBoard } from '@tengen/client';
/** What a study is of. A shared board is one too. */
export interface Game extends Pick<SharedBoard, 'nodes' | 'boardSize' | 'rules' | 'komi' | 'handicap' | 'result' | 'date' | 'matchId'> {
    black: {
        name: string;
        rank: string;
    } | null;
    white: {
        name: string;
        rank: string;
    } | null;
    startPrisoners?: Prisoners | null;
    /** The side that the viewer played. */
    ownColor?: Color;
}
export declare function replay(tengen: Client, match: Match, inviteCode: string, signal: AbortSignal): Promise<Game>;
export declare function gameOf(review: GameReview): Game;
