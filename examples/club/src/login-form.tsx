import type { PageLogin } from '@tengen/elements';
import type { ReactNode } from 'react';

interface Props {
  onLogin: (login: PageLogin) => void;
  onRefusal: (why: string) => void;
}

/** The club's own login. Its backend answers with the member's login for Tengen. */
export function LoginForm({ onLogin, onRefusal }: Props): ReactNode {
  async function send(form: FormData): Promise<void> {
    const response = await fetch('/login', { method: 'POST', body: JSON.stringify(Object.fromEntries(form)) });
    if (response.ok) onLogin(await response.json());
    else onRefusal(await response.text());
  }
  return (
    <form action={send}>
      <input name="name" aria-label="Name" placeholder="Name" autoComplete="username" required />
      <input name="password" aria-label="The club’s password" placeholder="The club’s password" type="password" required />
      <button>Enter</button>
    </form>
  );
}
