// The tile designer: joins the collection, the easel, the engine's remarks, the trial board and printing.
import { button, el, fill, say } from "../dom.js";
import { ask } from "../engine.js";
import { Notice, tick } from "../forms.js";
import { download } from "../keeping.js";
import { printForm } from "../printer/form.js";
import { Collection } from "./collection.js";
import { Details } from "./details.js";
import { Easel } from "./easel.js";
import { Measure } from "./measure.js";
import { ShelfView } from "./shelf-view.js";
import { Trial } from "./trial.js";

const SETTLE = 250; // ms without a change before the slower parts catch up
const SLOW = 1000; // ms before a wait, such as for the Chinese font, is owned up to

/** Only when `data` has changed: a screen reader reads a live region out each time that it is filled. */
function refill(element, data, children) {
  if (element.shown !== (element.shown = JSON.stringify(data))) fill(element, children());
}

export async function start(root) {
  const notice = new Notice();
  const palette = await notice.askFirst(root, "design.palette");
  if (!palette) return;

  const collection = new Collection(() => act(() => notice.tell("", say("designer.other-tab"))));
  const unsaved = el("div.duke-notice", { role: "alert", "data-kind": "bad" });
  const mistakes = el("ul.duke-remarks.duke-mistakes");
  const advice = el("ul.duke-remarks.duke-advice");
  const waiting = el("p.duke-waiting", { hidden: true }, say("designer.waiting"));
  let side = "light";
  let queue = Promise.resolve();
  let settling;

  const context = () => ({ draft: collection.draft, others: collection.siblings.map(({ name }) => name), side });

  /** Changes run one at a time, each on the result of the last. `work` may return its own preview. */
  function act(work, typing = false) {
    clearTimeout(settling);
    root.dataset.state = "busy";
    const step = (queue = queue.then(async () => {
      const slow = setTimeout(() => (waiting.hidden = false), SLOW);
      const painted = await notice.attempt(work);
      await notice.attempt(async () => {
        if (!collection.draft) collection.begin(await ask("design.create", { taken: [] }));
        show(painted?.faces ? painted : await ask("design.preview", context()), typing, step);
      });
      clearTimeout(slow);
      waiting.hidden = true;
    }));
    return step;
  }

  function show(view, typing, step) {
    easel.show(view);
    details.show(view.draft, typing);
    easel.showHistory(collection);
    shelf.withdrawLink();
    measure.refresh();
    const { trouble, damaged } = collection.shelf;
    const rescue = () => button(say("designer.rescue"), () => download("my-tiles-damaged.txt", damaged, "text/plain"), { "data-do": "rescue" });
    const warnings = [trouble, !collection.saved && say("designer.unsaved")].filter(Boolean);
    refill(unsaved, warnings, () => warnings.map((text) => el("div", {}, text, " ", text === trouble && damaged !== null && rescue())));
    refill(mistakes, view.mistakes, () => view.mistakes.map((mistake) =>
      el("li", {}, el("span", {}, mistake.text), mistake.remedy && button(mistake.label, () => mend(mistake))),
    ));
    if (step === queue) settling = setTimeout(() => notice.attempt(() => settle(view, step)), SETTLE);
  }

  function mend({ cell, remedy }) {
    if (cell) easel.focus(cell);
    act(async () => {
      if (!cell) return collection.edit({ ...collection.draft, ...remedy });
      return paint({ face: cell[0], row: cell[1], column: cell[2], ...remedy });
    });
  }

  async function paint(stroke, kind) {
    const asked = context();
    const view = await ask("design.paint", { ...asked, ...stroke });
    if (asked.draft !== collection.draft) return collection.draft && paint(stroke, kind); // another tab has changed it meanwhile
    collection.edit(view.draft, kind);
    return view;
  }

  async function settle({ draft, blank, mistakes: found }, step) {
    const remarks = found.length ? [] : blank ? [say("designer.invite")] : await ask("design.advise", { draft, siblings: collection.siblings });
    const kind = blank ? "li.duke-invite" : "li";
    refill(advice, remarks, () => remarks.map((text) => el(kind, {}, text)));
    // Each part gives way to a new stroke.
    for (const part of [shelf, trial]) if (step === queue) await part.refresh();
    if (step === queue) root.dataset.state = "ready";
  }

  const travel = (way) => act(() => (notice.tell(), collection[way]()));
  const easel = new Easel(palette.brushes, (stroke, kind) => act(() => paint(stroke, kind)), travel);
  const details = new Details(palette, (change, kind) => act(() => collection.edit(change(collection.draft), kind), Boolean(kind)));
  const shelf = new ShelfView(palette, collection, notice, (work) => act(() => (notice.tell(), work())));
  const trial = new Trial(palette, collection);
  const measure = new Measure(collection);
  const dark = tick(say("designer.dark"), { onchange: ({ target }) => act(() => (side = target.checked ? "dark" : "light")) });
  const heading = (name) => el("h2", { id: name }, say(`designer.${name}`));

  fill(root, shelf.element, notice.element, unsaved,
    el("div.duke-studio", {},
      el("div", {}, easel.element, el("div.duke-dock", { "aria-live": "polite" }, waiting, mistakes), el("div", { "aria-live": "polite" }, advice), dark),
      el("div", {}, details.element, shelf.keeping),
    ),
    heading("try"), trial.element,
    el("h2", { id: "measure" }, say("measure.title")), measure.element,
    heading("print"), await printForm((all) => (all ? collection.tiles : [collection.draft])),
  );
  notice.tell();
  addEventListener("hashchange", () => act(() => shelf.openLink()));
  addEventListener("keydown", (event) => {
    const way = (event.ctrlKey || event.metaKey) && { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
    if (!way || event.target.matches("input[type=text]")) return;
    event.preventDefault();
    travel(way);
  });
  await act(() => shelf.openLink());
}
