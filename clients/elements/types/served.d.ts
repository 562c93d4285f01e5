export * from './index.js';
export * from '@tengen/client';
