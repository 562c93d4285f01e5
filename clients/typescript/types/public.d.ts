export * from './index.js';
export type * from './api.js';
export type { CallOptions, Client, ClientOptions, ForkOptions, Login, LoginStore, ReviewOptions, StreamOptions } from './options.js';
