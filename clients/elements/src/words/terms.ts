// A game's terms in words. What is usual comes from the catalogue.
import type { Challenge, Color, Match, Prisoners, Rules, TimeControl } from '@tengen/client';
import { html, nothing } from 'lit';
import { other, side } from '../server/needs.js';
import type { Ui } from '../ui/ui.js';
import { describeTime, dotted, rankName, type Words } from './words.js';

/** What a match, a challenge, a ticket and a tournament's games all have. */
interface Terms {
  boardSize: number;
  rules: Rules;
  timeControl: Partial<TimeControl>;
  rated: boolean;
  autoHandicap?: boolean;
  private?: boolean;
  minRank?: string;
  maxRank?: string;
  phase?: Match['phase'];
}

export function describeTerms({ t, catalogue }: Ui, game: Terms): string {
  return dotted(
    `${game.boardSize}×${game.boardSize}`,
    catalogue.ruleSet(game.rules)?.name,
    describeTime(t, game.timeControl),
    game.rated && t('terms.rated'),
    game.autoHandicap && t('terms.autoHandicap'),
    game.private && t('terms.private'),
    (game.phase ?? 'PHASE_OPEN') === 'PHASE_OPEN' && describeRanks(t, game),
  );
}

/** Who may join, if there is a limit. */
export function describeRanks(t: Words, { minRank = '', maxRank = '' }: Pick<Terms, 'minRank' | 'maxRank'>): string {
  const ranks = { min: rankName(t, minRank), max: rankName(t, maxRank) };
  return minRank ? t(maxRank ? 'ranks.between' : 'ranks.atLeast', ranks) : maxRank && t('ranks.atMost', ranks);
}

export const describeFullTerms = (ui: Ui, match: Match): string => dotted(...new Set([describeTerms(ui, match), ui.t('terms.komi', { komi: match.komi }), ...surprises(ui, match)]));

/** A handicap of 1 is no stone, only a small komi. */
export function describeHandicap(t: Words, handicap: number, isFree = false): string {
  if (handicap < 2) return handicap === 1 ? t('terms.noStones') : '';
  return t(isFree ? 'terms.freeHandicap' : 'terms.handicap', { count: handicap });
}

export function describePrisoners(t: Words, prisoners?: Prisoners | null): string {
  return prisoners?.black || prisoners?.white ? t('terms.prisoners', { ...prisoners }) : '';
}

/** The terms that differ from those of an ordinary even game under the same rules. */
export function surprises({ t, catalogue }: Ui, game: Match | Challenge): string[] {
  const { rules, komi, handicap, freeHandicap, koRule, startPosition, onTimeout, noPauses, noVacation } = game;
  const usual = catalogue.ruleSet(rules);
  return [
    handicap > 0 && describeHandicap(t, handicap, freeHandicap),
    komi !== (handicap > 0 ? usual?.handicapKomi : usual?.komi) && t('terms.komi', { komi }),
    koRule !== usual?.koRule && catalogue.nameOf('koRule', koRule),
    startPosition && t('terms.setPosition'),
    describePrisoners(t, game.startPrisoners) || false,
    onTimeout === 'TIMEOUT_ACTION_CPU_PLAYS' && t('terms.cpuPlaysLate'),
    noPauses && t('terms.noPauses'),
    noVacation && t('terms.noVacation'),
  ].filter((term) => typeof term === 'string');
}

/** The colour that the viewer would have, if it is settled already. */
function ownColor(id: string | undefined, game: Match | Challenge): Color | undefined {
  if ('challenger' in game) {
    if (game.color !== 'COLOR_BLACK' && game.color !== 'COLOR_WHITE') return undefined;
    return game.challenger.id === id ? game.color : other(game.color);
  }
  if (game.phase !== 'PHASE_OPEN' || game.hostId === id) return undefined;
  return game.black ? 'COLOR_WHITE' : 'COLOR_BLACK';
}

/** Marks what a player should see before they agree to a game. */
export function unusualTerms(ui: Ui, game: Match | Challenge): unknown {
  const color = ownColor(ui.player.id, game);
  const terms = [...surprises(ui, game), ...(color ? [ui.t(`youPlay.${side(color)}`)] : [])];
  return terms.length > 0 ? html`<p class="tags">${terms.map((term) => html`<mark class="tag warning">${term}</mark>`)}</p>` : nothing;
}
