import type { Study } from './study.js';
export declare function treeMap(study: Study): unknown;
