// A game in progress: the board, the computer and chance, the move list, undo and hints.
import { Board } from "../board.js";
import { button, el, fill, picture, refusalText, say } from "../dom.js";
import { ask, Engine } from "../engine.js";
import { storesView } from "./stores.js";

const PAUSE = 450; // ms that an automatic step stays in sight, at least

export class Table {
  game = null;
  #hooks;
  #board;
  #view;
  #moves = []; // for every action of the game, also those that have been undone
  #flipped = false;
  #round = 0; // work begun for an earlier round is dropped
  #thinker; // a second engine, so that the board still answers while the computer thinks
  #parts = {
    status: el("p.duke-turn", { role: "status" }),
    held: el("div.duke-inspect"),
    list: el("ol.duke-moves", { "aria-label": say("play.moves") }),
    stores: el("div.duke-stores"),
  };

  /** `hooks` has `attempt`, which reports failures, `save`, and the `hintLevel`. */
  constructor(hooks) {
    this.#hooks = hooks;
    const holder = el("div.duke-board");
    this.#board = new Board(holder, (action) => hooks.attempt(() => this.#add(action.text)));
    const tool = (name, work) => button(say(`play.${name}`), () => hooks.attempt(work), { "data-do": name });
    this.tools = {
      undo: tool("undo", () => this.#go(this.#stops().findLast((index) => index < this.game.at))),
      redo: tool("redo", () => this.#go(this.#stops().find((index) => index > this.game.at) ?? this.game.actions.length)),
      resume: tool("resume", () => this.#add()),
      roll: tool("roll", async () => this.#add(await this.#automatic("chance"))),
      hint: tool("hint", () => this.#hint()),
      whyDraw: tool("why-draw", () => this.#explain("draw")),
      flip: tool("flip", () => ((this.#flipped = !this.#flipped), this.#go(this.game.at))),
    };
    const typed = el("input", { type: "text", placeholder: "c2-c4", autocapitalize: "off", autocomplete: "off", required: true });
    const onsubmit = (event) => (event.preventDefault(), hooks.attempt(() => this.#explain(typed.value)));
    const question = el("form.duke-question", { onsubmit },
      el("label", {}, say("play.question"), typed), button(say("play.ask"), null, { type: "submit" }));
    const { status, held, list, stores } = this.#parts;
    const { message, choices, faces } = this.#board;
    this.element = el("div.duke-table", {}, holder,
      el("div.duke-panel", {}, status, held, choices, message, faces, el("div.duke-controls", {}, Object.values(this.tools)), list, stores, question));
  }

  get line() {
    return { start: this.game.start, actions: this.game.actions.slice(0, this.game.at) };
  }

  async open(game) {
    const { moves } = await ask("play.view", { line: { start: game.start, actions: game.actions } });
    [this.game, this.#moves] = [game, moves];
    this.#flipped = Boolean(game.players.light && !game.players.dark);
    if (game.players.light || game.players.dark) this.#think("play.prepare").catch(() => {});
    await this.#go(Math.min(game.at ?? Infinity, game.actions.length));
  }

  pause() {
    this.#round++;
  }

  #isPerson(actor) {
    return actor === "chance" ? this.game.manual : !this.game.players[actor];
  }

  /** Where a person had a choice. */
  #stops() {
    return this.#moves.flatMap(({ by }, index) => (this.#isPerson(by) ? [index] : []));
  }

  #think(op, request) {
    this.#thinker ??= new Engine();
    return this.#thinker.ask(op, { line: this.line, seed: this.game.seed, ...request }).catch((error) => {
      this.#thinker = null;
      throw error;
    });
  }

  #automatic(actor) {
    if (actor === "chance") return ask("play.roll", { line: this.line, seed: this.game.seed });
    return this.#think("play.think", { level: this.game.players[actor] });
  }

  #add(...actions) {
    const { game } = this;
    game.actions = [...game.actions.slice(0, game.at), ...actions];
    game.played = true;
    return this.#go(game.actions.length);
  }

  async #go(at) {
    const round = ++this.#round;
    this.game.at = at;
    this.#hooks.save(this.game);
    this.element.dataset.state = "busy";
    const view = await ask("play.view", { line: this.line, flipped: this.#flipped });
    if (round !== this.#round) return;
    const { turn, winner } = view.offer;
    const latest = at === this.game.actions.length;
    const waiting = !winner && !this.#isPerson(turn);
    if (latest) this.#moves = view.moves;
    this.#show(view, waiting, latest);
    this.element.dataset.state = winner ? "over" : waiting && latest ? "busy" : "ready";
    if (!waiting || !latest || !view.offer.actions.length) return;
    const rest = new Promise((resolve) => setTimeout(resolve, matchMedia("(prefers-reduced-motion)").matches ? 0 : PAUSE));
    const [action] = await Promise.all([this.#automatic(turn), rest]);
    if (round === this.#round) await this.#add(action);
  }

  #show(view, waiting, latest) {
    const { offer, prompt, held, stores, moves } = (this.#view = view);
    const [parts, tools, { at }] = [this.#parts, this.tools, this.game];
    this.#board.show(view, { locked: waiting, flipped: this.#flipped });
    const thinking = waiting && latest && offer.turn !== "chance";
    fill(parts.status, el("strong", {}, offer.status), " ", thinking ? say("play.thinking") : !waiting && prompt);
    parts.status.dataset.alert = offer.guard || Boolean(offer.winner);
    fill(parts.held, held.map((face) => el("span", {}, picture(face))));
    fill(parts.stores, storesView(stores));
    if (moves.length) this.#board.tell("played", say("play.last", { action: moves.at(-1).words }));
    fill(parts.list, this.#moves.map(({ by, words }, index) => {
      const onclick = () => this.#hooks.attempt(() => this.#go(index + 1));
      return el("li", { "data-by": by }, el("button", { type: "button", onclick, "aria-current": index + 1 === at && "step" }, words));
    }));
    const current = parts.list.children[at - 1];
    if (current) parts.list.scrollTop = current.offsetTop - parts.list.clientHeight / 2;
    const deciding = !waiting && !offer.winner && offer.turn !== "chance";
    tools.undo.disabled = !this.#stops().some((index) => index < at);
    tools.redo.disabled = latest;
    tools.resume.hidden = latest || !waiting;
    tools.roll.hidden = waiting || offer.turn !== "chance" || Boolean(offer.winner);
    tools.hint.disabled = !deciding || !offer.actions.length;
    tools.whyDraw.hidden = !deciding || Boolean(prompt) || offer.actions.some(({ kind }) => kind === "draw");
  }

  async #hint() {
    const round = this.#round;
    this.#board.tell("", say("play.thinking"));
    const text = await this.#think("play.think", { level: this.#hooks.hintLevel });
    if (round !== this.#round) return;
    const action = this.#view.offer.actions.find((each) => each.text === text);
    this.#board.suggest(action);
    this.#board.tell("legal", say("play.suggestion", { action: action.words }));
  }

  async #explain(action) {
    const refusal = await ask("board.why", { line: this.line, action });
    this.#board.tell(refusal ? "illegal" : "legal", refusal ? refusalText(refusal) : say("play.allowed", { action }));
    this.#board.message.scrollIntoView({ block: "nearest" });
  }
}
