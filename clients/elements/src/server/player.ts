import { TengenError, type Account, type Challenge, type Client, type Inbox, type Match, type PlayerEvent, type PlayerSnapshot, type Sanction } from '@tengen/client';
import { follow } from './follow.js';
import type { Keeper } from './logins.js';
import { byUrgency, isLive, need, type Need } from './needs.js';
import { Offers } from './offers.js';
import { stayPresent } from './presence.js';
import { Topic } from './topic.js';

/** What a player may want to be told, or taken to. */
export type News =
  | { kind: 'began'; matchId: string }
  /** An offer has led to a game, and this is the tab to play it in. */
  | { kind: 'ready'; matchId: string; rematchOf: string }
  | { kind: 'arranged'; match: Match }
  | { kind: 'needed'; matchId: string; need: Need }
  | { kind: 'challenged' | 'declined'; challenge: Challenge }
  | { kind: 'searchLapsed' | 'searchStopped' }
  /** A game may have reached the player's history. */
  | { kind: 'result' }
  | { kind: 'failed'; error: unknown };

/** What concerns whoever is logged in, kept from their own stream for as long as some screen holds it. */
export class Player {
  readonly changed = new Topic();
  readonly news = new Topic<News>();

  account: Account | null = null;
  silence: Sanction | null = null;
  /** Their unfinished matches. */
  matches = new Map<string, Match>();
  offers = new Offers(this);
  inbox: Inbox = { items: [], unread: 0 };
  /** Why the last login was ended, if a moderator did that. */
  suspension: TengenError | null = null;

  /** The ids of the matches that elements show, once for each. */
  readonly #shown: string[] = [];
  /** An answer that was overtaken must not bring one of these back. */
  readonly #finished = new Set<string>();
  #holders = 0;
  #following = new AbortController();
  #followedId?: string;

  constructor(
    readonly tengen: Client,
    readonly keeper: Keeper,
  ) {
    keeper.changed.listen(() => {
      this.#keepUp();
      // As after a change of name, or a guest's sign-up.
      if (this.account && this.account.name !== tengen.login?.account.name) this.readStanding();
    });
  }

  get id(): string | undefined {
    return this.tengen.login?.account.id;
  }

  get isStaff(): boolean {
    return ['ROLE_MODERATOR', 'ROLE_ADMIN'].includes(this.account?.role ?? '');
  }

  /** Whether an element shows a game that the player is in the middle of. */
  get isPlaying(): boolean {
    return [...this.matches.values()].some(({ id, phase }) => phase !== 'PHASE_OPEN' && this.isShown(id));
  }

  /** The blitz and live games under way that no element shows. */
  get liveElsewhere(): Match[] {
    return byUrgency(this.matches.values()).filter((match) => isLive(match) && match.phase !== 'PHASE_OPEN' && !this.isShown(match.id));
  }

  isShown(matchId: string): boolean {
    return this.#shown.includes(matchId);
  }

  /** Notes that an element shows a match, until the signal fires. */
  show(matchId: string, signal: AbortSignal): void {
    this.#shown.push(matchId);
    this.changed.tell();
    signal.addEventListener('abort', () => {
      this.#shown.splice(this.#shown.indexOf(matchId), 1);
      this.changed.tell();
    });
  }

  /** Keeps this up to date, at least until the signal fires. */
  hold(signal?: AbortSignal): void {
    this.#holders++;
    this.#keepUp();
    signal?.addEventListener('abort', () => {
      this.#holders--;
      // The next screen usually takes over at once.
      setTimeout(() => this.#keepUp());
    });
  }

  #keepUp(): void {
    const id = this.#holders > 0 ? this.id : undefined;
    if (id === this.#followedId) return;
    this.#followedId = id;
    this.#following.abort();
    this.#following = new AbortController();
    this.account = this.silence = null;
    this.matches = new Map();
    this.offers = new Offers(this);
    this.inbox = { items: [], unread: 0 };
    if (id) this.#follow(this.#following.signal);
    this.changed.tell();
  }

  async #follow(signal: AbortSignal): Promise<void> {
    this.suspension = null;
    stayPresent(this, signal);
    try {
      await follow(this.tengen, {
        open: (options) => this.tengen.watchPlayer({}, options),
        receive: (event) => this.#receive(event),
        isNeededWhileHidden: () => this.#isWaiting(),
        signal,
      });
    } catch (error) {
      if (!(error instanceof TengenError) || error.reason !== 'SUSPENDED') return this.news.tell({ kind: 'failed', error });
      this.suspension = error;
      this.keeper.save(null);
    }
  }

  #isWaiting(): boolean {
    const { offers, matches } = this;
    return offers.ticket !== null || [...offers.challenges.values()].some((challenge) => offers.isOwn(challenge)) || [...matches.values()].some(({ phase }) => phase === 'PHASE_OPEN');
  }

  #receive({ snapshot, opened, started, turn, moved, counting, undoRequested, changed, finished, challenge, ticket, inbox }: PlayerEvent): void {
    const match = opened ?? started ?? turn ?? moved ?? counting ?? undoRequested ?? changed ?? finished?.match;
    if (snapshot) this.#catchUp(snapshot);
    if (match) this.noteMatch(match, true);
    if (started?.arrangement) this.news.tell({ kind: 'arranged', match: started });
    if (challenge) this.offers.noteChallenge(challenge);
    if (ticket) this.offers.noteTicket(ticket);
    if (inbox) this.inbox = inbox;
    if (snapshot || finished) this.news.tell({ kind: 'result' });
    // A moderator's acts come as items of the inbox.
    if (snapshot || inbox) this.readStanding();
    this.changed.tell();
  }

  #catchUp(snapshot: PlayerSnapshot): void {
    const { account, matches, inbox } = snapshot;
    const isFirst = this.account === null;
    this.account = account;
    this.inbox = inbox ?? this.inbox;
    for (const id of this.matches.keys()) if (!this.isShown(id) && !matches.some((match) => match.id === id)) this.matches.delete(id);
    for (const match of matches.toReversed()) this.noteMatch(match, true);
    this.offers.catchUp(snapshot, isFirst);
  }

  /** Reads what the stream does not tell: the player's role, silence and vacation. */
  async readStanding(): Promise<void> {
    // If this fails, the stream fails too, and says why.
    const answer = await this.tengen.getOwnAccount({}).catch(() => null);
    if (!answer || answer.account.id !== this.id) return;
    this.account = answer.account;
    this.silence = answer.silence;
    this.changed.tell();
  }

  /**
   * @param match One of the player's own.
   * @param isWhole Whether the server sent it whole. It may then differ from another of its version, as in its unread chat.
   */
  noteMatch(match: Match, isWhole = false): void {
    const { id } = match;
    const before = this.matches.get(id);
    if (this.#finished.has(id) || (before && before.version >= match.version + Number(isWhole))) return;
    const needed = need(match);
    if (match.result) {
      this.#finished.add(id);
      this.matches.delete(id);
    } else {
      this.matches.set(id, match);
      if (before?.phase === 'PHASE_OPEN' && match.phase !== 'PHASE_OPEN') this.news.tell({ kind: 'began', matchId: id });
      else if (before && needed && needed !== need(before)) this.news.tell({ kind: 'needed', matchId: id, need: needed });
    }
    this.changed.tell();
  }
}
