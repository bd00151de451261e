import { h } from "./dom.js";
import { card } from "./pieces.js";

/** @import { Page } from "./types.d.ts" */

/**
 * Text that the table does not show yet. It is sent with the text that it began as, so that the table can keep
 * what someone else has written meanwhile.
 * @typedef {{ base: string, text: string, sending?: boolean, heldWhenSent?: string }} Draft
 */

const pauseMs = 1_500;
const storageKey = `drafts ${location.hash}`;
/** @type {Record<string, Draft | undefined>} */
const drafts = JSON.parse(sessionStorage.getItem(storageKey) ?? "{}", (key, value) =>
  key === "sending" ? false : value,
);
/** @type {Record<string, number>} */
const timers = {};

const keepDrafts = () => sessionStorage.setItem(storageKey, JSON.stringify(drafts));

/** @param {Page} page @param {string} field */
const heldText = (page, field) => String(page.view.me?.[field] ?? "");

/** @param {Page} page @param {string} field */
async function save(page, field) {
  const draft = drafts[field];
  if (!draft || draft.sending || draft.text === draft.base) return;
  const { base, text } = draft;
  Object.assign(draft, { base: text, sending: true, heldWhenSent: heldText(page, field) });
  keepDrafts();
  const answer = await page.send({ do: "edit", set: { [field]: text }, base: { [field]: base } });
  draft.sending = false;
  if (answer.ok) save(page, field);
  else draft.base = base;
  keepDrafts();
  page.draw();
}

/** @param {Page} page @param {string} field */
export function proseCard(page, field) {
  const held = heldText(page, field);
  let draft = drafts[field];
  if (draft && !draft.sending && draft.text === draft.base && (held === draft.text || held !== draft.heldWhenSent)) {
    draft = drafts[field] = undefined;
    keepDrafts();
  }
  const oninput = (/** @type {Event} */ event) => {
    const text = /** @type {HTMLTextAreaElement} */ (event.target).value;
    (drafts[field] ??= { base: held, text }).text = text;
    keepDrafts();
    clearTimeout(timers[field]);
    timers[field] = setTimeout(() => save(page, field), pauseMs);
    page.draw();
  };
  const title = page.words[field] ?? "";
  return card(
    title,
    draft && h("span.small", {}, page.words.unsaved),
    h("textarea", {
      "aria-label": title,
      rows: 4,
      value: draft?.text ?? held,
      oninput,
      onblur: () => save(page, field),
    }),
  );
}

/** For what was typed before a reload. @param {Page} page */
export function saveDrafts(page) {
  for (const field of Object.keys(drafts)) save(page, field);
}
