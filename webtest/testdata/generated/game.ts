// Plays, exports and reads back a game with a generated client's default settings.
import createClient from 'openapi-fetch';
import type { paths } from './api.js';

declare const process: { argv: string[] };
const baseUrl = process.argv[2];

function answer<T>({ data, error }: { data?: T; error?: unknown }): T {
  if (data === undefined) throw new Error(JSON.stringify(error));
  return data;
}

const { accessToken } = answer(await createClient<paths>({ baseUrl }).POST('/v1/sessions:guest', { body: {} }));
const tengen = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${accessToken}` } });
const { match } = answer(await tengen.POST('/v1/matches', { body: { mode: 'MODE_SOLO', boardSize: 9, rules: 'RULES_AGA' } }));
const params = { path: { id: match.id } };

answer(await tengen.POST('/v1/matches/{id}/moves', { params, body: { point: 'E5' } }));
answer(await tengen.POST('/v1/matches/{id}:resign', { params, body: {} }));
const refused = await tengen.POST('/v1/matches/{id}/moves', { params, body: { point: 'C3' } });
const sgf = answer(await tengen.GET('/v1/matches/{id}/sgf', { params, parseAs: 'text' }));
const { records } = answer(await tengen.POST('/v1/records:parse', { body: sgf }));
console.log(refused.error?.error.reason, records[0].moves[0].point);
