import { type TemplateResult } from 'lit';
import { type Area } from './view.js';
/** The wood around an area: its viewBox, and how far the outer lines are from its edge. */
export declare function frameOf({ left, top, right, bottom }: Area): {
    x: number;
    y: number;
    width: number;
    height: number;
    margin: number;
};
export declare function grid(size: number, area: Area): TemplateResult;
