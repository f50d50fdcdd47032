// The play page: switches between a new game, the table and the editor, and keeps, shares and opens games.
import { button, el, fill, say } from "../dom.js";
import { ask, Refused } from "../engine.js";
import { fillMenu, menu, Notice } from "../forms.js";
import { download, filePicker, linkTo, offerLink, takeLink } from "../keeping.js";
import { LANG } from "../page.js";
import { Editor } from "./editor.js";
import { Games, isLine } from "./games.js";
import { newGameForm } from "./new-game.js";
import { Table } from "./table.js";

export async function start(root) {
  const notice = new Notice();
  const choices = await notice.askFirst(root, "play.choices");
  if (!choices) return;

  const games = new Games(choices.levels);
  const attempt = (work) => (notice.tell(), notice.attempt(work));
  const table = new Table({ attempt, save, levels: choices.levels });
  const editor = new Editor(choices, (position) => attempt(() => begin({ start: position, actions: [], manual: true })));
  const form = newGameForm(choices, (make) => attempt(async () => begin(await make(), false)));
  const panels = { new: el("div.duke-table.duke-lobby", {}, el("div.duke-board", {}, el("div.duke-picture")), form), game: table.element, editor: editor.element };
  const tool = (name, work) => button(say(`play.${name}`), () => attempt(work), { "data-do": name });
  const tabs = {
    new: tool("new", () => reveal("new")),
    game: tool("game", () => resume(table.game ?? games.all[0])),
    editor: tool("editor", () => {
      const line = !table.element.hidden && table.line;
      reveal("editor");
      return editor.open(line);
    }),
  };
  const earlier = menu({ name: "earlier", "aria-label": say("play.earlier"), onchange: () => earlier.value && attempt(() => resume(games.all[earlier.value])) }, []);
  const picker = filePicker((file) => attempt(async () => begin(await ask("play.read", file))));
  const sharing = [
    tool("share", async () => {
      const { players, seed, manual } = table.game;
      notice.tell("good", await offerLink(await linkTo(location.href, "game", { ...table.line, players, seed, manual })));
      notice.element.scrollIntoView({ block: "center" });
    }),
    tool("export", async () => download("duke-game.yaml", await ask("play.export", { line: table.line }), "application/yaml")),
    tool("remove", () => {
      if (!confirm(say("play.remove-sure"))) return;
      games.remove(table.game);
      table.game = null;
      reveal("new");
    }),
  ];

  function reveal(name) {
    table.pause();
    for (const [each, panel] of Object.entries(panels)) {
      panel.hidden = each !== name;
      tabs[each].setAttribute("aria-pressed", each === name);
    }
    for (const each of sharing) each.hidden = name !== "game";
    tabs.game.disabled = name !== "game" && !games.all.length;
    root.dataset.panel = name;
    list();
  }

  function list() {
    const label = ({ started, start: { objective = "standard" }, actions }) =>
      say("play.listed", { date: new Date(started).toLocaleString(LANG, { dateStyle: "short", timeStyle: "short" }), objective: choices.objectives.includes(objective) ? say(`play.objective.${objective}`) : "?", count: actions.length });
    const others = games.all.flatMap((game, index) => (game === table.game && !table.element.hidden ? [] : [[index, label(game)]]));
    fillMenu(earlier, [["", say("play.earlier")], ...others]).value = "";
    earlier.hidden = !others.length;
  }

  function save(game) {
    games.shelf.trouble = "";
    if (!games.keep(game) || games.shelf.trouble) notice.tell("bad", games.shelf.trouble || say("play.unsaved"));
    list();
  }

  // Replaying it first means that a damaged game gives a message, and leaves the table as it was.
  async function replayed(game) {
    return Object.assign(game, await ask("play.read", { start: game.start, actions: game.actions }));
  }

  async function resume(game) {
    await table.open(await replayed(game), () => reveal("game"));
  }

  async function begin(line, played = true) {
    await table.open(games.recordFor(await replayed(line), played), () => reveal("game"));
  }

  async function openLink() {
    const shared = await takeLink("game");
    if (shared === undefined) return false;
    if (!isLine(shared)) throw new Refused(say("keeping.bad-link"));
    await begin(shared, !shared.manual);
    return true;
  }

  fill(root, el("div.duke-controls.duke-tabs", {}, Object.values(tabs)), notice.element, Object.values(panels),
    el("div.duke-controls.duke-files", {}, sharing, button(say("play.import"), () => picker.click(), { "data-do": "import" }), picker, earlier));
  reveal("new");
  notice.tell(games.shelf.trouble ? "bad" : "", games.shelf.trouble || null);
  addEventListener("hashchange", () => attempt(openLink));
  // Not awaited: a game between two computers would never let the page finish starting.
  notice.attempt(openLink).then((opened) => opened || table.game || !games.all.length || notice.attempt(() => resume(games.all[0])));
}
