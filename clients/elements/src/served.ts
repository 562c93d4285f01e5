// The module that a server serves as /elements.js. Its elements play on that server.
import { setDefaultServer } from './server/server.js';

export * from './index.js';
// A page that has no bundler can use the client too, as for its login.
export * from '@tengen/client';

setDefaultServer(new URL('.', import.meta.url).href);
