// The print options, and the PDF that the engine makes from them.
import { button, el, fill, primary, say } from "../dom.js";
import { ask, Refused } from "../engine.js";
import { field, menu, Notice } from "../forms.js";
import { download, fromBase64, Shelf } from "../keeping.js";

const OWN_DOCUMENTS = ["stickers", "stickers-proof", "tiles", "tiles-fronts", "tiles-backs", "cut", "calibration"];
const KIT_DOCUMENTS = ["kit", "tiles", "tiles-fronts", "tiles-backs", "calibration", "board", "board-whole", "cards", "cards-fronts", "cards-backs", "chart", "box", "stickers", "stickers-proof", "cut"];
const MEASURES = ["size", "across", "down", "left", "top", "pitch-x", "pitch-y"];

/** Which fields matter for the choices made so far. */
function relevant({ document: name, layout, stock }) {
  const [part] = name.split("-");
  const labels = part === "stickers";
  const twoSided = ["kit", "tiles", "cards", "cut"].includes(part);
  const turned = part === "calibration" || (twoSided && layout === "duplex");
  return {
    stock: labels,
    start_label: labels,
    paper: !labels || ["", "measured"].includes(stock),
    tile_size: labels ? !stock : !["calibration", "cards", "chart"].includes(part),
    layout: twoSided,
    flip: turned,
    ...Object.fromEntries(["right", "lower", "back_angle"].map((key) => [key, turned && part !== "cut"])),
    ...Object.fromEntries(MEASURES.map((key) => [key, labels && stock === "measured"])),
    thickness: ["kit", "box"].includes(part),
    only: ["tiles", "stickers", "cut"].includes(part),
  };
}

function optionsOf(values) {
  const shown = relevant(values);
  const options = Object.fromEntries(Object.entries(values).filter(([key]) => shown[key] !== false));
  const decimal = (key) => (options[key] || "0").replace(",", ".");
  options.back_offset = `${decimal("right")},${decimal("lower")}`;
  if (options.stock === "measured") {
    const pitch = ["pitch-x", "pitch-y"].map((key) => decimal(options[key] ? key : "size")).join("x");
    options.stock = [...MEASURES.slice(0, 5).map((key) => `${key}=${decimal(key)}`), `pitch=${pitch}`].join(",");
  }
  return options;
}

/** The engine names options as the command line does; the reader knows them by their labels. */
function inFormWords(message, typed) {
  const label = (name) => say("print.named", { label: say(`print.field.${name}`) });
  const names = { pitch: "pitch-x", "back-offset": "offset" };
  return message.replace(/--stock (size|across|down|left|top|pitch)|--([a-z]+(?:-[a-z]+)?)/g, (flag, measure, option) => {
    const name = names[measure ?? option] ?? (measure ?? option).replace("-", "_");
    return name === "offset" ? `${label("right")} / ${label("lower")}` : name in typed ? label(name) : flag;
  });
}

/** `draftsOf(all)` gives the reader's own tiles; without it the form prints the base kit. */
export async function printForm(draftsOf = null) {
  const { defaults, ...choices } = await ask("printing.choices");
  const shelf = new Shelf("duke-print-options", ({ values }) => values && typeof values === "object");
  const notice = new Notice();
  const named = (group, values) => values.map((value) => [value, say(`print.${group}.${value}`)]);
  const pick = (name, options) => field(say(`print.field.${name}`), menu({ name }, options));
  const type = (name, value = "") => field(say(`print.field.${name}`), el("input", { type: "text", name, value, autocomplete: "off" }));

  const fields = el("div.duke-fields", {},
    pick("document", named("document", draftsOf ? OWN_DOCUMENTS : KIT_DOCUMENTS)),
    pick("only", draftsOf ? named("own", ["this", "all"]) : [["", say("print.every-tile")], ...choices.only]),
    pick("stock", [["", say("print.full-sheet")], ...choices.stock, ["measured", say("print.measured")]]),
    pick("paper", choices.paper),
    type("tile_size", `${defaults.tile_size} mm`),
    MEASURES.map((name) => type(name)),
    type("start_label", "1"),
    pick("layout", named("layout", choices.layout)),
    pick("flip", named("flip", choices.flip)),
    type("right", "0"), type("lower", "0"), type("back_angle", "0"),
    type("thickness", `${defaults.thickness} mm`),
    pick("theme", named("theme", choices.theme)),
    pick("lang", [["en", "English"], ["zh-Hant", "繁體中文"]]),
  );
  const make = primary(button(say("print.make"), null, { type: "submit" }));
  const hint = el("p.duke-hint");
  const form = el("form.duke-printer", { onsubmit: submit, onchange: update }, fields, hint, make, notice.element);
  const values = () => Object.fromEntries(new FormData(form));

  function update(event) {
    const shown = relevant(values());
    for (const name in shown) form.elements[name].parentElement.hidden = !shown[name];
    for (const name of MEASURES.slice(0, 5)) form.elements[name].required = shown[name];
    const topic = shown.size ? "measured" : shown.stock ? (shown.tile_size ? "full-sheet" : "labels") : shown.right && "calibration";
    fill(hint, topic && say(`print.hint.${topic}`));
    // The printer's calibration and the labels' measurements are worth remembering; what to print is not.
    const { document: _, only, lang, start_label, ...kept } = values();
    if (event) shelf.save({ values: kept });
  }

  async function submit(event) {
    event.preventDefault();
    const { document: name, only, ...options } = optionsOf(values());
    const tiles = draftsOf ? { drafts: name === "calibration" ? [] : draftsOf(only === "all") } : { only: only ? [only] : [] };
    if (make.ariaDisabled) return;
    make.ariaDisabled = "true"; // a disabled button would lose the keyboard's focus
    notice.tell("", say("print.making"));
    await notice.attempt(async () => {
      const { data, ...made } = await ask("printing.pdf", { document: name, options, ...tiles }).catch((error) => {
        throw error instanceof Refused ? new Refused(inFormWords(error.message, values())) : error;
      });
      download(made.name, fromBase64(data), "application/pdf");
      notice.tell("good", say("print.made", made));
    });
    make.ariaDisabled = null;
  }

  for (const [name, value] of Object.entries({ ...shelf.load()?.values, lang: defaults.lang })) {
    if (form.elements.namedItem(name)) form.elements[name].value = value;
  }
  for (const select of form.querySelectorAll("select")) select.selectedIndex = Math.max(0, select.selectedIndex);
  update();
  return form;
}
