export type Side = 'black' | 'white';
/** The first four are those of SGF. A `ring` draws the eye, a `hint` suggests a move, and a `warning` is an open border. */
export type Shape = 'circle' | 'square' | 'triangle' | 'cross' | 'ring' | 'hint' | 'warning';
export interface Mark {
    point: string;
    shape: Shape;
}
/** All that a board shows. */
export interface View {
    size: number;
    rows: string[];
    black: string[];
    white: string[];
    dead: string[];
    ownership: string[];
    lastMove: string;
    koPoint: string;
    marks: Mark[];
    labels: Record<string, string | number>;
    heat: Record<string, number>;
    pending: {
        point: string;
        side: Side;
    } | null;
    crop: string;
}
/** The lines that are shown, from 0 at the top left. */
export interface Area {
    left: number;
    top: number;
    right: number;
    bottom: number;
}
/** One point, with all that is on it. */
export interface Cell {
    point: string;
    x: number;
    y: number;
    stone?: Side;
    /** Whose territory it is. */
    owner?: Side;
    label?: string;
    heat: number;
    shapes: Shape[];
    isDead: boolean;
    isLast: boolean;
    isKo: boolean;
    pending?: Side;
}
/** The part of the board between two opposite corners, such as `A1:G6`. It is the whole board if they are not both on it. */
export declare function areaOf({ size, crop }: View): Area;
export declare const range: (first: number, last: number) => number[];
/** The points that are shown, row by row from the top. */
export declare function cellsOf(view: View, { left, top, right, bottom }: Area): Cell[][];
