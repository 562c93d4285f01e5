// The club's backend. It checks its own members' logins, and only then asks Tengen for theirs.
import { hash, timingSafeEqual } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { createClient } from '@tengen/client';

const { TENGEN = 'http://127.0.0.1:8080', TENGEN_KEY, CLUB_PASSWORD, PORT = '3000' } = process.env;
if (!TENGEN_KEY || !CLUB_PASSWORD) throw new Error('Set TENGEN_KEY and CLUB_PASSWORD, as README.md shows.');
const password = hash('sha256', CLUB_PASSWORD, 'buffer');

// The key stays here: whoever has it can log in as any member.
const tengen = createClient({ baseUrl: TENGEN, key: TENGEN_KEY });

const files: Record<string, [path: string, type: string] | undefined> = {
  '/': ['index.html', 'text/html'],
  '/club.css': ['club.css', 'text/css'],
  '/page.js': ['dist/page.js', 'text/javascript'],
};

const policy = `default-src 'self'; connect-src 'self' ${TENGEN} ${TENGEN.replace('http', 'ws')}`;

/** A real site would look its user up here. This club has one password for all its members. */
async function logIn(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const given = (await json(request)) as Record<string, unknown>;
  if (!timingSafeEqual(hash('sha256', String(given.password), 'buffer'), password)) return void response.writeHead(401).end('That is not the club’s password.');
  const name = String(given.name);
  response.end(JSON.stringify(await tengen.createExternalSession({ externalId: name, name })));
}

async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const file = files[request.url ?? ''];
  if (file) response.writeHead(200, { 'Content-Type': `${file[1]}; charset=utf-8`, 'Content-Security-Policy': policy }).end(await readFile(new URL(`../${file[0]}`, import.meta.url)));
  else if (request.url === '/tengen') response.end(TENGEN);
  else if (request.url === '/login' && request.method === 'POST') await logIn(request, response);
  else response.writeHead(404).end();
}

createServer((request, response) => answer(request, response).catch((error: Error) => response.writeHead(500).end(error.message))).listen(Number(PORT), '127.0.0.1', () =>
  console.log(`The club is at http://127.0.0.1:${PORT}`),
);
