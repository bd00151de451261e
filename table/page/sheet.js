import { h } from "./dom.js";
import { proseCard } from "./prose.js";
import { card, groupCards, offerButton, rowShape } from "./pieces.js";

/** @import { Chip, Page, Reserve, Sheet } from "./types.d.ts" */

let erasing = false;
let openChip = "";

/** @param {Chip} chip */
const chipKey = (chip) => `${chip.name} ${chip.remainder}`;

/** @param {Page} page @param {Chip[]} chips */
function chipShapes(page, chips) {
  const open = chips.find((chip) => chipKey(chip) === openChip);
  const pill = (/** @type {Chip} */ chip) =>
    h(
      "button.chip",
      {
        "aria-expanded": chip === open,
        onclick: () => {
          openChip = chip === open ? "" : chipKey(chip);
          page.draw();
        },
      },
      h(chip.own ? "span.pill.own" : "span.pill", {}, chip.name, " ", h("span.small", {}, chip.remainder)),
    );
  return [
    chips.length > 0 && h("div.chips", {}, ...chips.map(pill)),
    open &&
      h(
        "div.well",
        {},
        !!open.text && h("p.text", {}, open.text),
        h("div.buttons", {}, ...open.offers.map((offer) => offerButton(page, offer, "button", open.name))),
      ),
  ];
}

/** @param {Page} page @param {Sheet} sheet */
function trackCard(page, sheet) {
  const { track } = sheet;
  const undo = page.view.hand?.undo;
  const boxes = track.marks.map((mark, place) =>
    h(`button.box.${mark}.${place < track.maximum ? "" : "over"}`, {
      "aria-label": track.spoken[place],
      onclick: () => page.send({ do: "mark", box: place + 1, clear: erasing }),
    }),
  );
  const toggleErasing = () => {
    erasing = !erasing;
    page.draw();
  };
  return card(
    track.title,
    h("strong", {}, track.left),
    h("div.track", { role: "group", "aria-label": track.title }, ...boxes),
    h(
      "div.tools",
      {},
      h("span.small", {}, erasing ? page.words.erasing : track.note),
      undo && h("button.flat", { "aria-label": undo.label, onclick: () => page.take(undo) }, page.words.undo),
      h("button.flat", { "aria-pressed": erasing, onclick: toggleErasing }, page.words.erase),
    ),
    ...chipShapes(page, sheet.chips),
    h(
      "div.buttons",
      {},
      ...sheet.buttons.map((offer, place) => offerButton(page, offer, place === 0 ? "button.primary" : "button")),
    ),
  );
}

/** @param {Page} page @param {Reserve} reserve */
function reserveCard(page, reserve) {
  const dots = reserve.dots.map((dot) =>
    h(
      "button.spot",
      { "aria-label": dot.label, onclick: () => page.take(dot) },
      h(dot.filled ? "span.dot.fill" : "span.dot"),
    ),
  );
  return h(
    "section.card.reserve",
    {},
    h("div.names", {}, h("span.name", {}, reserve.title), !!reserve.note && h("span.small", {}, reserve.note)),
    h("div.spots", { role: "group", "aria-label": reserve.text }, ...dots),
  );
}

/** @param {Page} page @param {Sheet} sheet @param {() => void} showPrices */
export function sheetTab(page, sheet, showPrices) {
  const tiles = sheet.stats.map(({ name, terms, offer }) =>
    h(
      "button.tile",
      { onclick: () => offer && page.take(offer) },
      h("span.figure", {}, terms),
      h("span.small", {}, name),
    ),
  );
  const { text, offer } = sheet.experience;
  return [
    trackCard(page, sheet),
    sheet.notices.length > 0 &&
      h("section.card.urgent", {}, h("ul", {}, ...sheet.notices.map((row) => rowShape(page, row)))),
    sheet.reserve && reserveCard(page, sheet.reserve),
    h(tiles.length % 3 === 0 ? "section.card.tiles.threes" : "section.card.tiles", {}, ...tiles),
    h("div.stack", {}, ...groupCards(page, sheet.groups)),
    h(
      "section.card.reserve",
      {},
      h("div.names", {}, h("span.name", {}, page.words.experience), h("span.small", {}, text)),
      h("button", { onclick: () => (offer ? page.take(offer) : showPrices()) }, page.words.spendXp),
    ),
    proseCard(page, "notes"),
    proseCard(page, "gear"),
  ];
}
