import type { Study } from './study.js';
/** Where the viewer is, what is written there, and the ways on. */
export declare function navigation(study: Study, lead: string): unknown;
