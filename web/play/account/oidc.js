// Signing in at the site's OpenID Connect provider: an authorization code with
// PKCE. The server trades the code, so the page calls no other origin.
import { sayRefusal } from '../errors.js';
import { attempt } from '../notices.js';
import { tengen } from '../server.js';
import { askForName } from './name.js';

const key = 'tengen.signIn';
const redirectUri = new URL('.', location.href).href;

/** @param {Uint8Array} bytes */
const base64url = (bytes) => btoa(String.fromCharCode(...bytes)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
const random = () => base64url(crypto.getRandomValues(new Uint8Array(32)));

/** Leaves for the provider's page. */
export async function startProviderLogin() {
  if (!isSecureContext) throw new Error('Signing in needs this site to be served over HTTPS.');
  // The server may have reached the provider since the page was loaded.
  const provider = (await tengen.getGame({ id: 'go' })).signIn?.oidc;
  if (!provider || !/^https?:/.test(provider.authorizationEndpoint)) throw new Error('The sign-in service cannot be reached. Try again later.');
  const trip = { state: random(), nonce: random(), codeVerifier: random(), page: location.hash };
  const challenge = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(trip.codeVerifier));
  const url = new URL(provider.authorizationEndpoint);
  const parameters = {
    response_type: 'code',
    client_id: provider.clientId,
    redirect_uri: redirectUri,
    scope: provider.scope,
    state: trip.state,
    nonce: trip.nonce,
    code_challenge: base64url(new Uint8Array(challenge)),
    code_challenge_method: 'S256',
  };
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
  sessionStorage.setItem(key, JSON.stringify(trip));
  location.assign(url);
}

/** Logs in if the provider has just sent the player back, and returns to the page that they left. */
export function finishProviderLogin() {
  return attempt(async () => {
    const answer = new URLSearchParams(location.search);
    if (!answer.has('state')) return;
    const trip = JSON.parse(sessionStorage.getItem(key) ?? 'null');
    sessionStorage.removeItem(key);
    history.replaceState(null, '', redirectUri + (trip?.page ?? ''));
    // Otherwise a link could log the player in to its author's account.
    if (trip?.state !== answer.get('state')) throw new Error('That sign-in was not started here. Try again.');
    const code = answer.get('code');
    if (!code) throw new Error('The sign-in was cancelled or refused.');
    // The provider takes a code once, so a retry would be in vain.
    const request = { code, codeVerifier: trip.codeVerifier, redirectUri, nonce: trip.nonce };
    askForName(await tengen.createOidcSession(request, { retries: 0 }).catch(sayRefusal));
  });
}
