import type { Study } from './study.js';
export declare function sharing(study: Study): unknown;
