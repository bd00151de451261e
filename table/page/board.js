import { h } from "./dom.js";
import { card, smallTrack } from "./pieces.js";

/** @import { BoardLine, NewsItem, Page } from "./types.d.ts" */

/** @param {Page} page @param {BoardLine} line */
function lineShape(page, line) {
  return h(
    line.acting ? "li.row.acting" : "li.row",
    {},
    h(
      "div.names",
      {},
      h("span.name", {}, line.name, line.acting && h("span.unseen", {}, page.words.acting)),
      line.notes.length > 0 && h("span.small", {}, line.notes.join(" · ")),
    ),
    line.marks.length > 0 ? smallTrack(line.marks, line.condition) : h("span.muted", {}, line.condition),
  );
}

/** @param {NewsItem} item */
function newsShape({ headline, text }) {
  return h("li.news", {}, h("strong", {}, headline || text), !!headline && !!text && h("p.text", {}, text));
}

/** @param {Page} page */
export function tableTab(page) {
  const { board, news } = page.view;
  const { words } = page;
  if (!board) return [];
  const sections = board.sections.map((section, place) =>
    card(
      section.title,
      place === 0 && h("span.small", {}, board.clock),
      h("ul", {}, ...section.lines.map((line) => lineShape(page, line))),
      !!section.more && h("p.text", {}, section.more),
    ),
  );
  const roll = board.lastRoll;
  const latest = news
    ? card(
        words.justNow ?? "",
        null,
        news.length > 0 ? h("ul", {}, ...news.map(newsShape)) : h("p.text", {}, words.nothingYet),
      )
    : roll &&
      card(
        words.lastRoll ?? "",
        h("span.small", {}, roll.text),
        h("div.row", {}, h("span.names", {}, roll.name), h("span.figure", {}, roll.terms)),
      );
  return [sections[0], latest, ...sections.slice(1)];
}
