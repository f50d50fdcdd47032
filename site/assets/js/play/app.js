// The play page: switches between a new game, the table and the editor, and keeps, shares and opens games.
import { button, el, fill, say } from "../dom.js";
import { ask, Refused } from "../engine.js";
import { fillMenu, menu, Notice } from "../forms.js";
import { download, filePicker, linkTo, offerLink, takeLink } from "../keeping.js";
import { LANG } from "../page.js";
import { Editor } from "./editor.js";
import { Games, isLine, record } from "./games.js";
import { newGameForm } from "./new-game.js";
import { Table } from "./table.js";

export async function start(root) {
  const notice = new Notice();
  fill(root, notice.element);
  notice.tell("", say("engine.loading"));
  const choices = await notice.attempt(() => ask("play.choices"));
  if (!choices) return;

  const games = new Games();
  const attempt = (work) => (notice.tell(), notice.attempt(work));
  const table = new Table({ attempt, save, hintLevel: choices.levels.at(-1) });
  const editor = new Editor(choices, (position) => attempt(() => begin({ start: position, actions: [], manual: true }, true)));
  const form = newGameForm(choices, (make) => attempt(async () => begin(await make())));
  const panels = { new: form, game: table.element, editor: editor.element };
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
  const earlier = menu({ name: "earlier", "aria-label": say("play.earlier"), onchange: () => attempt(() => resume(games.all[earlier.value])) }, []);
  const picker = filePicker((file) => attempt(async () => begin(await ask("play.read", file))));
  const sharing = [
    tool("share", async () => {
      const { players, seed, manual } = table.game;
      notice.tell("good", await offerLink(await linkTo(location.href, "game", { ...table.line, players, seed, manual })));
      notice.element.scrollIntoView({ block: "center" });
    }),
    tool("export", async () => download("duke-game.yaml", await ask("play.export", { line: table.line }), "application/yaml")),
  ];

  function reveal(name) {
    table.pause();
    for (const [each, panel] of Object.entries(panels)) {
      panel.hidden = each !== name;
      tabs[each].setAttribute("aria-pressed", each === name);
    }
    for (const each of sharing) each.hidden = name !== "game";
    tabs.game.disabled = name !== "game" && !games.all.length;
    earlier.hidden = games.all.length < 2;
    root.dataset.panel = name;
  }

  function save(game) {
    if (!games.keep(game)) notice.tell("bad", say("play.unsaved"));
    const label = ({ started, start: { objective = "standard" }, actions }) =>
      say("play.listed", { date: new Date(started).toLocaleString(LANG, { dateStyle: "short", timeStyle: "short" }), objective: choices.objectives.includes(objective) ? say(`play.objective.${objective}`) : "?", count: actions.length });
    fillMenu(earlier, [["", say("play.earlier")], ...games.all.map((each, index) => [index, label(each)]).slice(1)]).value = "";
    earlier.hidden = games.all.length < 2;
  }

  async function resume(game) {
    // Replaying it first means that a damaged game gives a message, and leaves the table as it was.
    Object.assign(game, await ask("play.read", { start: game.start, actions: game.actions }));
    reveal("game");
    await table.open(game);
  }

  function begin(line, played = false) {
    return resume({ ...record(line, choices.levels), played });
  }

  async function openLink() {
    const shared = await takeLink("game");
    if (shared === undefined) return false;
    if (!isLine(shared)) throw new Refused(say("keeping.bad-link"));
    await begin(shared);
    return true;
  }

  fill(root, el("div.duke-controls.duke-tabs", {}, Object.values(tabs)), notice.element, Object.values(panels),
    el("div.duke-controls.duke-files", {}, sharing, button(say("play.import"), () => picker.click(), { "data-do": "import" }), picker, earlier));
  reveal("new");
  notice.tell(games.shelf.trouble ? "bad" : "", games.shelf.trouble || null);
  addEventListener("hashchange", () => attempt(openLink));
  // Not awaited: a game between two computers would never let the page finish starting.
  notice.attempt(openLink).then((opened) => opened || !games.all.length || notice.attempt(() => resume(games.all[0])));
}
