// The reader's games, newest first. Starting or opening one never replaces another.
import { Shelf } from "../keeping.js";

const MOST = 12;

export const isLine = (game) => game?.start?.constructor === Object && Array.isArray(game.actions);

/** A whole record from a line and whatever else came with it. Level 0 is a person. */
export function record({ start, actions, players, seed, manual }, levels) {
  const level = (side) => (levels.includes(players?.[side]) ? players[side] : 0);
  return {
    start,
    actions,
    at: actions.length,
    players: { light: level("light"), dark: level("dark") },
    seed: Number.isSafeInteger(seed) ? seed : crypto.getRandomValues(new Uint32Array(1))[0],
    manual: manual === true, // the reader chooses what chance yields
    started: Date.now(),
  };
}

export class Games {
  shelf = new Shelf("duke-games", ({ games }) => Array.isArray(games) && games.every((game) => isLine(game) && game.players));
  all = this.shelf.load()?.games ?? [];

  /** Another tab's games are kept too. False if the browser would not save. */
  keep(game) {
    const others = (this.shelf.load()?.games ?? this.all).filter((other) => other.started !== game.started);
    // A position that was only looked at is not worth a place once the reader has moved on.
    this.all = [game, ...others.filter((other) => other.played)].slice(0, MOST);
    return this.shelf.save({ games: this.all });
  }
}
