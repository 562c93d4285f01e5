// Signing in at the site's OpenID Connect provider: an authorization code with
// PKCE. The server trades the code, so the page calls no other origin.
import { sayRefusal } from '#elements/words/errors.js';
import { t } from '../language.js';
import { tengen, ui } from '../ui.js';
import { askForName } from './name.js';

const key = 'tengen.signIn';
const redirectUri = new URL('.', location.href).href;

const base64url = (bytes: Uint8Array): string => btoa(String.fromCharCode(...bytes)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

const random = (): string => base64url(crypto.getRandomValues(new Uint8Array(32)));

/** Leaves for the provider's page. */
export async function startProviderLogin(): Promise<void> {
  if (!isSecureContext) throw new Error(t('provider.needsHttps'));
  // The server may have reached the provider since the page was loaded.
  const provider = (await tengen.getGame({ id: 'go' })).signIn?.oidc;
  if (!provider || !/^https?:/.test(provider.authorizationEndpoint)) throw new Error(t('provider.unreachable'));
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
export function finishProviderLogin(): Promise<void> {
  return ui.attempt(async () => {
    const answer = new URLSearchParams(location.search);
    if (!answer.has('state')) return;
    const trip = JSON.parse(sessionStorage.getItem(key) ?? 'null');
    sessionStorage.removeItem(key);
    history.replaceState(null, '', redirectUri + (trip?.page ?? ''));
    // Otherwise a link could log the player in to its author's account.
    if (trip?.state !== answer.get('state')) throw new Error(t('provider.notStartedHere'));
    const code = answer.get('code');
    if (!code) throw new Error(t('provider.refused'));
    // The provider takes a code once, so a retry would be in vain.
    const request = { code, codeVerifier: trip.codeVerifier, redirectUri, nonce: trip.nonce };
    askForName(await tengen.createOidcSession(request, { retries: 0 }).catch(sayRefusal));
  });
}
