import type { BoardSize, Client, Game, GameOption, GetGameResponse, Rules, RuleSet, SignIn } from '@tengen/client';

/** What a server offers, in one language. Every screen waits for `load`, so its parts may read the rest at once. */
export class Catalogue {
  readonly #tengen: Client;
  #answer?: GetGameResponse;
  #loading: Promise<unknown> | null = null;

  constructor(tengen: Client) {
    this.#tengen = tengen;
  }

  async load(): Promise<void> {
    if (this.#answer) return;
    this.#loading ??= this.#tengen
      .getGame({ id: 'go' })
      .then((answer) => (this.#answer = answer))
      .finally(() => (this.#loading = null));
    await this.#loading;
  }

  get isLoaded(): boolean {
    return this.#answer !== undefined;
  }

  get game(): Game {
    if (!this.#answer) throw new Error('The catalogue has not been read yet.');
    return this.#answer.game;
  }

  /** Which ways in are open. */
  get waysIn(): SignIn {
    return this.#answer?.signIn ?? { signUp: false, guests: false, oidc: null };
  }

  option(id: string): GameOption | undefined {
    return this.#answer?.game.options.find((option) => option.id === id);
  }

  /** What the catalogue calls one of an option's values. */
  nameOf(id: string, value: string): string | undefined {
    return this.option(id)?.values.find((candidate) => candidate.value === value)?.name;
  }

  ruleSet(rules: Rules): RuleSet | undefined {
    return this.#answer?.game.ruleSets.find((set) => set.rules === rules);
  }

  boardLimits(size: number): BoardSize | undefined {
    return this.#answer?.game.boardSizes.find((limits) => limits.size === size);
  }
}
