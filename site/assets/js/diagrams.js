// Has the engine check the page's diagrams again, says that it has, and brings them to life.
import { ask } from "./engine.js";

export async function start() {
  const figures = [...document.querySelectorAll(".duke-diagram")];
  // The engine starts first: it takes longest.
  const checking = ask("board.check", { diagrams: figures.map((figure) => JSON.parse(figure.dataset.diagram)) });
  checking.catch(() => {});
  const [{ el, say }, { LiveFigure }] = await Promise.all([import("./dom.js"), import("./live-figure.js")]);
  const notes = figures.map((figure) => figure.appendChild(el("p.duke-verdict", {}, say("engine.loading"))));
  const report = (index, state, text) => {
    figures[index].dataset.engine = state;
    notes[index].textContent = text;
  };
  try {
    const results = await checking;
    results.forEach((result, index) => {
      if (result.line) new LiveFigure(figures[index], result);
      const problems = result.problems.join(" ");
      report(index, problems ? "false" : "checked", problems ? say("engine.disagrees", { problems }) : say("engine.checked"));
    });
    document.documentElement.dataset.engine = "ready";
    performance.mark("duke-first-answer");
    // Drawing once now makes the first touch as quick as the rest.
    for (const { line } of results.filter((result) => result.line)) await ask("board.view", { line });
    document.documentElement.dataset.warm = "";
  } catch (error) {
    figures.forEach((_, index) => report(index, "failed", say("engine.failed", { reason: error.message })));
    document.documentElement.dataset.engine = "failed";
  }
}
