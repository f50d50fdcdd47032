// Has the engine check the page's diagrams again, says that it has, and brings them to life.
import { el, say } from "./dom.js";
import { ask } from "./engine.js";
import { LiveFigure } from "./live-figure.js";

const page = document.documentElement;

function report(figure, state, text) {
  figure.dataset.engine = state;
  (figure.querySelector(".duke-verdict") ?? figure.appendChild(el("p.duke-verdict"))).textContent = text;
}

/** From the rule that the address names, which is where the reader is looking. */
function inReadingOrder(figures) {
  const rule = document.getElementById(location.hash.slice(1));
  const above = figures.filter((figure) => rule?.compareDocumentPosition(figure) & Node.DOCUMENT_POSITION_PRECEDING);
  return [...figures.slice(above.length), ...above.reverse()];
}

async function check(figures) {
  const results = await ask("board.check", { diagrams: figures.map((figure) => JSON.parse(figure.dataset.diagram)) });
  results.forEach((result, index) => {
    if (result.line) new LiveFigure(figures[index], result);
    const problems = result.problems.join(" ");
    report(figures[index], problems ? "false" : "checked", problems ? say("engine.disagrees", { problems }) : say("engine.checked"));
  });
  return results.map((result) => result.line).filter(Boolean);
}

export async function start() {
  const figures = inReadingOrder([...document.querySelectorAll(".duke-diagram")]);
  for (const figure of figures) report(figure, "loading", say("engine.loading"));
  try {
    const lines = await check(figures.slice(0, 2));
    performance.mark("duke-first-answer");
    for (let at = 2; at < figures.length; at += 4) lines.push(...(await check(figures.slice(at, at + 4))));
    page.dataset.engine = "ready";
    performance.mark("duke-all-checked");
    // Drawing once now makes the first touch as quick as the rest.
    for (const line of lines) await ask("board.view", { line });
    page.dataset.warm = "";
  } catch (error) {
    for (const figure of figures) report(figure, "failed", say("engine.failed", { reason: error.message }));
    page.dataset.engine = "failed";
  }
}
