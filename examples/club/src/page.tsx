import { createClient } from '@tengen/client';
import type { Links, PageLogin } from '@tengen/elements';
import { Lobby, Match } from '@tengen/elements/react';
import { StrictMode, useState, useSyncExternalStore, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { LoginForm } from './login-form.js';

const server = await (await fetch('/tengen')).text();

/** The club's own addresses, which the elements link to. */
const links: Links = { lobby: '#', match: (id, invite) => `#${new URLSearchParams({ game: id, invite })}` };

function onAddressChange(changed: () => void): () => void {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

function Club(): ReactNode {
  const address = new URLSearchParams(useSyncExternalStore(onAddressChange, () => location.hash.slice(1)));
  const [session, setSession] = useState<PageLogin | null>(() => JSON.parse(sessionStorage.getItem('login') ?? 'null'));
  const [note, setNote] = useState('');

  function keep(login: PageLogin | null): void {
    sessionStorage.setItem('login', JSON.stringify(login));
    setSession(login);
    setNote('');
  }

  async function logOut({ refreshToken }: PageLogin): Promise<void> {
    keep(null);
    await createClient({ baseUrl: server }).endSession({ refreshToken });
  }

  function askForLogin(event: Event): void {
    // Otherwise the element would make a guest of the visitor.
    event.preventDefault();
    setNote('Members only: log in first.');
  }

  // The elements renew the tokens, and the club keeps the new ones for a reload.
  const common = { server, session, links, onLogin: askForLogin, onSession: ({ detail }: CustomEvent<{ session: PageLogin | null }>) => keep(detail.session) };
  const game = address.get('game');
  return (
    <>
      <header>
        <h1>The Go club</h1>
        <span role="status">{note}</span>
        {session ? <button onClick={() => logOut(session)}>Log out {session.account.name}</button> : <LoginForm onLogin={keep} onRefusal={setNote} />}
      </header>
      <main>
        {game ? (
          <Match {...common} matchId={game} inviteCode={address.get('invite') ?? ''} onFinish={({ detail }) => setNote(`Thank you for the game: ${detail.match.result?.text}`)} />
        ) : (
          <Lobby {...common} />
        )}
      </main>
    </>
  );
}

createRoot(document.querySelector('#app') as Element).render(
  <StrictMode>
    <Club />
  </StrictMode>,
);
