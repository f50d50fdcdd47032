// The reader's games, newest first. Only the reader removes one that has been played.
import { Shelf } from "../keeping.js";

export const isLine = (game) => game?.start?.constructor === Object && Array.isArray(game.actions);

const essence = ({ start, actions, players, manual }) => JSON.stringify([start, actions, players, manual]);

export class Games {
  shelf = new Shelf("duke-games", ({ games }) => Array.isArray(games) && games.every(isLine));
  #levels;
  #stored = new WeakMap(); // each game's actions, as this tab last read or wrote them

  constructor(levels) {
    this.#levels = levels;
    this.all = this.#load() ?? [];
  }

  /** The record for a line that arrives: the one that is already kept, if there is one. */
  recordFor({ start, actions, players, seed, manual }, played) {
    const fresh = this.#whole({ start, actions, players, seed, manual, played, started: Date.now() });
    const known = this.all.find((game) => essence(game) === essence(fresh));
    return known ? Object.assign(known, { at: fresh.at, played: played || known.played }) : fresh;
  }

  /** False if the browser would not save. */
  keep(game) {
    const kept = this.#load() ?? this.all;
    const twin = kept.find((other) => other !== game && other.started === game.started);
    // If another tab has played on in this game, both continuations are kept.
    if (twin && ![this.#stored.get(game), `${game.actions}`].includes(`${twin.actions}`)) game.started = Date.now();
    // A diagram that was only looked at is not worth a place once the reader has moved on.
    const saved = this.#save([game, ...kept.filter((other) => other.started !== game.started && other.played)]);
    if (saved) this.#stored.set(game, `${game.actions}`);
    return saved;
  }

  remove(game) {
    this.#save((this.#load() ?? this.all).filter((other) => other.started !== game.started));
  }

  #save(games) {
    this.all = games;
    return this.shelf.save({ games });
  }

  #load() {
    const games = this.shelf.load()?.games.map((game, index) => this.#whole(game, index));
    for (const game of games ?? []) this.#stored.set(game, `${game.actions}`);
    return games;
  }

  /** With a sound value for whatever is missing or damaged. Level 0 is a person. */
  #whole({ start, actions, at, players, seed, manual, played, started }, index = 0) {
    const level = (side) => (this.#levels.includes(players?.[side]) ? players[side] : 0);
    return {
      start,
      actions,
      at: Number.isInteger(at) && at >= 0 ? at : actions.length,
      players: { light: level("light"), dark: level("dark") },
      seed: Number.isSafeInteger(seed) ? seed : crypto.getRandomValues(new Uint32Array(1))[0],
      manual: manual === true, // the reader chooses what chance yields
      played: played !== false,
      started: Number.isSafeInteger(started) ? started : index,
    };
  }
}
