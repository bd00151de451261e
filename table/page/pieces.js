import { h } from "./dom.js";

/** @import { Child, Group, Offer, Page, Row } from "./types.d.ts" */

/** The rows whose text is unfolded. @type {Set<string>} */
const unfolded = new Set();

/** @param {string} title @param {Child} aside @param {...Child} children */
export function card(title, aside, ...children) {
  return h("section.card", {}, !!title && h("div.heading", {}, h("h2", {}, title), aside), ...children);
}

/**
 * One that the rules forbid can still be pressed, and then says why.
 * @param {Page} page @param {Offer} offer @param {string} selector @param {string} [of] what it is a button of
 */
export function offerButton(page, offer, selector = "button", of) {
  return h(
    selector,
    {
      "aria-label": of && `${offer.label}: ${of}`,
      "aria-disabled": !!offer.refusal,
      onclick: () => page.take(offer),
    },
    offer.label,
  );
}

/** @param {Page} page @param {Row} row @param {boolean} folds */
export function rowShape(page, row, folds = false) {
  const open = !folds || unfolded.has(row.name);
  const names = [h("span.name", {}, row.name), !!row.terms && h("span.small", {}, row.terms)];
  const toggle = () => {
    if (!unfolded.delete(row.name)) unfolded.add(row.name);
    page.draw();
  };
  return h(
    "li.row",
    {},
    folds && row.text
      ? h("button.names.folds", { "aria-expanded": open, onclick: toggle }, ...names)
      : h("div.names", {}, ...names),
    row.offer && offerButton(page, row.offer, "button", row.name),
    open && !!row.text && h("p.text", {}, row.text),
  );
}

/** @param {Page} page @param {Group[]} groups */
export function groupCards(page, groups) {
  return groups.map((group) =>
    card(group.title, null, h("ul", {}, ...group.rows.map((row) => rowShape(page, row, true)))),
  );
}

/** @param {string[]} marks @param {string} label */
export function smallTrack(marks, label) {
  return h("span.strip", { role: "img", "aria-label": label }, ...marks.map((mark) => h(`span.box.${mark}`)));
}
