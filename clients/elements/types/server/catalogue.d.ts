import type { BoardSize, Client, Game, GameOption, Rules, RuleSet, SignIn } from '@tengen/client';
/** What a server offers, in one language. Every screen waits for `load`, so its parts may read the rest at once. */
export declare class Catalogue {
    #private;
    constructor(tengen: Client);
    load(): Promise<void>;
    get isLoaded(): boolean;
    get game(): Game;
    /** Which ways in are open. */
    get waysIn(): SignIn;
    option(id: string): GameOption | undefined;
    /** What the catalogue calls one of an option's values. */
    nameOf(id: string, value: string): string | undefined;
    ruleSet(rules: Rules): RuleSet | undefined;
    boardLimits(size: number): BoardSize | undefined;
}
