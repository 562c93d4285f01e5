export { applyBoardEvent } from './board.js';
export { createClient } from './client.js';
export { clockFace, clockText, timeLeft, toMillis } from './clock.js';
export { TengenError } from './error.js';
export { applyLobbyEvent } from './lobby.js';
export { actionsAt, applyEvent, locate, pointAt } from './match.js';
export { applyTournamentEvent } from './tournament.js';
