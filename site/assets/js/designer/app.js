// The tile designer: joins the collection, the easel, the engine's remarks, the trial board and printing.
import { button, el, fill, say } from "../dom.js";
import { ask } from "../engine.js";
import { Notice, tick } from "../forms.js";
import { printForm } from "../printer/form.js";
import { Collection } from "./collection.js";
import { Details } from "./details.js";
import { Easel } from "./easel.js";
import { ShelfView } from "./shelf-view.js";
import { Trial } from "./trial.js";

const SETTLE = 250; // ms without a change before the slower parts catch up

export async function start(root) {
  const notice = new Notice();
  fill(root, notice.element);
  notice.tell("", say("engine.loading"));
  const palette = await notice.attempt(() => ask("design.palette"));
  if (!palette) return;

  const collection = new Collection(() => act(() => {}));
  const unsaved = el("div.duke-notice", { role: "alert", "data-kind": "bad" });
  const mistakes = el("ul.duke-remarks.duke-mistakes");
  const advice = el("ul.duke-remarks.duke-advice");
  let side = "light";
  let queue = Promise.resolve();
  let settling;

  const context = () => ({ draft: collection.draft, others: collection.siblings.map(({ name }) => name), side });

  /** Changes run one at a time, each on the result of the last. `work` may return its own preview. */
  function act(work, typing = false) {
    clearTimeout(settling);
    root.dataset.state = "busy";
    const step = (queue = queue.then(async () => {
      const painted = await notice.attempt(work);
      await notice.attempt(async () => {
        if (!collection.draft) await shelf.create();
        show(painted?.faces ? painted : await ask("design.preview", context()), typing, step);
      });
    }));
    return step;
  }

  function show(view, typing, step) {
    easel.show(view);
    details.show(view.draft, typing);
    shelf.showHistory();
    fill(unsaved, !collection.saved && say("designer.unsaved"));
    fill(mistakes, view.mistakes.map(({ text, label, remedy }) =>
      el("li", {}, el("span", {}, text), remedy && button(label, () => act(() => collection.edit({ ...collection.draft, ...remedy })))),
    ));
    if (step === queue) settling = setTimeout(() => notice.attempt(() => settle(view, step)), SETTLE);
  }

  async function settle({ draft, mistakes: found }, step) {
    const remarks = found.length ? [] : await ask("design.advise", { draft, siblings: collection.siblings });
    fill(advice, remarks.map((text) => el("li", {}, text)));
    // Each part gives way to a new stroke.
    for (const part of [shelf, trial]) if (step === queue) await part.refresh();
    if (step === queue) root.dataset.state = "ready";
  }

  const easel = new Easel(palette.brushes, (stroke, kind) =>
    act(async () => {
      const view = await ask("design.paint", { ...context(), ...stroke });
      collection.edit(view.draft, kind);
      return view;
    }),
  );
  const details = new Details(palette, (change, kind) => act(() => collection.edit(change(collection.draft), kind), Boolean(kind)));
  const shelf = new ShelfView(palette, collection, notice, (work) => act(() => (notice.tell(), work())));
  const trial = new Trial(palette, collection);
  const dark = tick(say("designer.dark"), { onchange: ({ target }) => act(() => (side = target.checked ? "dark" : "light")) });
  const heading = (name) => el("h2", { id: name }, say(`designer.${name}`));

  fill(root, shelf.element, notice.element, unsaved,
    el("div.duke-studio", {}, el("div", {}, easel.element, dark, el("div", { "aria-live": "polite" }, mistakes, advice)), details.element),
    heading("try"), trial.element,
    heading("print"), await printForm((all) => (all ? collection.tiles : [collection.draft])),
  );
  notice.tell(collection.shelf.trouble ? "bad" : "", collection.shelf.trouble || null);
  addEventListener("hashchange", () => act(() => shelf.openLink()));
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || event.target.matches("input[type=text]")) return;
    event.preventDefault();
    act(() => (event.shiftKey ? collection.redo() : collection.undo()));
  });
  await act(() => shelf.openLink());
}
