import { h } from "./dom.js";

/** @import { Action, Child, Field, Json, Page } from "./types.d.ts" */

/** @param {Json | undefined} value @returns {Json[]} */
export const listOf = (value) => (Array.isArray(value) ? value : value === undefined || value === null ? [] : [value]);

/** @param {Json | undefined} list @param {Json} item @param {boolean} wanted */
export const withItem = (list, item, wanted) => [
  ...listOf(list).filter((one) => one !== item),
  ...(wanted ? [item] : []),
];

/** @param {boolean} checked @param {(checked: boolean) => void} toggled @param {...Child} children */
export function checkRow(checked, toggled, ...children) {
  const onchange = (/** @type {Event} */ event) => toggled(/** @type {HTMLInputElement} */ (event.target).checked);
  return h("label.row", {}, h("input", { type: "checkbox", checked, onchange }), ...children);
}

/** @param {Field} field @param {Action} action @param {(changes: Action) => void} set */
function choiceRow({ key, label, place, options = [] }, action, set) {
  const held = (place === undefined ? action[key] : listOf(action[key])[place]) ?? null;
  const chosen = options.findIndex((option) => JSON.stringify(option.value) === JSON.stringify(held));
  const onchange = (/** @type {Event} */ event) => {
    const value = options[/** @type {HTMLSelectElement} */ (event.target).selectedIndex]?.value ?? null;
    const list = [...listOf(action[key])];
    list[place ?? 0] = value;
    set({ [key]: place === undefined ? value : list.filter((one) => one !== null) });
  };
  return h(
    "label.row",
    {},
    h("span.names", {}, label),
    h(
      "select",
      { "aria-label": label, value: Math.max(0, chosen), onchange },
      ...options.map((option, index) => h("option", { value: index }, option.label)),
    ),
  );
}

/** @param {Page} page @param {Field} field @param {Action} action @param {(changes: Action) => void} set */
function numberRow(page, { key, label, min = 0, max = 0, usual = 0 }, action, set) {
  const value = Number(action[key] ?? usual);
  /** @param {number} by @param {string} sign @param {string | undefined} word */
  const step = (by, sign, word) =>
    h(
      "button.step",
      {
        "aria-label": `${label}: ${word}`,
        "aria-disabled": value + by < min || value + by > max,
        onclick: () => set({ [key]: Math.min(max, Math.max(min, value + by)) }),
      },
      sign,
    );
  return h(
    "div.row",
    { role: "group", "aria-label": label },
    h("span.names", {}, label),
    step(-1, "−", page.words.less),
    h("output", {}, String(value).replace("-", "−")),
    step(1, "+", page.words.more),
  );
}

/** @param {Page} page @param {Field} field @param {Action} action @param {(changes: Action) => void} set */
export function fieldShape(page, field, action, set) {
  const { key, label } = field;
  switch (field.kind) {
    case "choice":
      return choiceRow(field, action, set);
    case "number":
      return numberRow(page, field, action, set);
    case "switch":
      return checkRow(action[key] === true, (on) => set({ [key]: on }), h("span.names", {}, label));
    case "several":
      return h(
        "fieldset",
        {},
        h("legend.small", {}, label),
        ...(field.options ?? []).map((option) =>
          checkRow(
            listOf(action[key]).includes(option.value),
            (on) => set({ [key]: withItem(action[key], option.value, on) }),
            h("span.names", {}, option.label),
          ),
        ),
      );
  }
}
