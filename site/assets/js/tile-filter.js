// The tile index: show only the tiles that have every chosen icon.
import { say } from "./dom.js";

const buttons = [...document.querySelectorAll(".duke-filter button")];
const cards = [...document.querySelectorAll(".duke-tiles a")];

for (const button of buttons) {
  button.addEventListener("click", () => {
    button.setAttribute("aria-pressed", button.getAttribute("aria-pressed") !== "true");
    const wanted = buttons.filter((each) => each.getAttribute("aria-pressed") === "true").map((each) => each.dataset.icon);
    for (const card of cards) card.hidden = !wanted.every((letter) => card.dataset.icons.includes(letter));
    for (const group of document.querySelectorAll(".duke-tiles")) group.parentElement.hidden = !group.querySelector("a:not([hidden])");
    const count = cards.filter((card) => !card.hidden).length;
    document.querySelector(".duke-filter-count").textContent = wanted.length ? say("tiles.count", { count }) : "";
  });
}
