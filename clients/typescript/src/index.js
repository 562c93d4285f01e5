export { createClient } from './client.js';
export { timeLeft, toMillis } from './clock.js';
export { TengenError } from './error.js';
export { actionsAt, applyEvent, locate, pointAt } from './match.js';
export { applyTournamentEvent } from './tournament.js';
