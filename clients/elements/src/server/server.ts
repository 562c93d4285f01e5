import { createClient, type Client } from '@tengen/client';
import type { PageLogin } from '../events.js';
import { Catalogue } from './catalogue.js';
import { inBrowser, inMemory, type Keeper } from './logins.js';
import { Player } from './player.js';
import { Topic } from './topic.js';

/** What all the elements of a page that play on one server share: its socket, and the logins. */
export class Server {
  /** Tells true when the server answers, and false when it stops. */
  readonly connection = new Topic<boolean>();
  /** The page has given another login, or taken it away. */
  readonly pageLoginChanged = new Topic();
  /** The login of an element that was given none: the last that the page gave to any, or else the one that this browser has kept. */
  pageLogin: Keeper;
  /** The server's time when it went out of reach, or null while it answers. */
  lostTime: number | null = null;

  readonly #client: Client;
  readonly #accounts = new Map<string, Keeper>();
  readonly #givenTokens = new Set<string>();
  readonly #players = new Map<Keeper, Map<string, Player>>();
  readonly #catalogues = new Map<string, Catalogue>();

  constructor(readonly url: string) {
    this.pageLogin = inBrowser(this.storageKey('login'));
    this.#client = createClient({
      baseUrl: url,
      // A blitz game cannot wait longer to learn that its connection has died.
      heartbeat: 1000,
      onConnection: (connected) => {
        this.lostTime = connected ? null : this.#client.now();
        this.connection.tell(connected);
      },
    });
  }

  /** Where this browser keeps something that belongs to this server. */
  storageKey(name: string): string {
    return new URL(this.url).origin === location.origin ? `tengen.${name}` : `tengen.${name} ${this.url}`;
  }

  /**
   * Takes a login from the page. Elements with the same account share one keeper, since a refresh token works once.
   * @param before The login that the element was given earlier. Taking that away logs the page out, but an element that never had one only watches.
   */
  adopt(session: PageLogin | null, before?: Keeper): Keeper {
    const id = session?.account.id ?? '';
    const known = this.#accounts.get(id);
    // A guest who was made while the page had no login is dropped when the page says so again.
    const keeper = known && (session || !known.load()) ? known : inMemory();
    this.#accounts.set(id, keeper);
    // A page that gives the same tokens again must not undo a refresh.
    if (session && !this.#givenTokens.has(session.accessToken) && session.accessToken !== keeper.load()?.accessToken) {
      this.#client.fork({ store: keeper }).setSession(session);
    }
    if (session) this.#givenTokens.add(session.accessToken);
    if (session || before === this.pageLogin) this.pageLogin = keeper;
    this.pageLoginChanged.tell();
    return keeper;
  }

  /** Whoever a keeper has logged in, as the server tells of them in one language. */
  player(keeper: Keeper, language: string): Player {
    const players = orAdd(this.#players, keeper, () => new Map<string, Player>());
    return orAdd(players, language, () => new Player(this.#client.fork({ store: keeper, language }), keeper));
  }

  catalogue(language: string): Catalogue {
    return orAdd(this.#catalogues, language, () => new Catalogue(this.#client.fork({ language })));
  }

  /** Calls once, when the server next answers after a loss. */
  whenBack(then: () => void): void {
    const waiting = new AbortController();
    this.connection.listen((connected) => {
      if (!connected) return;
      waiting.abort();
      then();
    }, waiting.signal);
  }
}

function orAdd<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}

const servers = new Map<string, Server>();
let defaultAddress = '/';

export function setDefaultServer(address: string): void {
  defaultAddress = address;
}

export function serverAt(address?: string): Server {
  const url = new URL(address || defaultAddress, location.href).href.replace(/\/*$/, '/');
  return orAdd(servers, url, () => new Server(url));
}
