import { tableTab } from "./board.js";
import { h, patch } from "./dom.js";
import { OpenForm } from "./form.js";
import { Link } from "./link.js";
import { card, groupCards, offerButton, rowShape, smallTrack } from "./pieces.js";
import { saveDrafts } from "./prose.js";
import { sheetTab } from "./sheet.js";

/** @import { Action, Answer, Child, Group, NewsItem, Page, Sheet, View } from "./types.d.ts" */

/** @typedef {"sheet" | "moves" | "powers" | "table"} TabName */

const toastMs = 6_000;

/** @type {TabName} */
let tab = "sheet";
/** @type {OpenForm | undefined} */
let form;
/** @type {Group[] | undefined} while what XP buys is on show */
let prices;
/** @type {{ text: string, isTrouble: boolean } | undefined} */
let message;
let messageTimer = 0;
let lastTarget = "";

const link = new Link(location.hash.slice(1), { changed: follow, answered: showAnswer });

/** @type {Page} */
const page = {
  words: await (await fetch("words.json")).json(),
  view: {},
  draw,
  say: (text) => patch(part("spoken"), [text]),
  send: (action) => link.send(action),
  ask: (path, body) => link.ask(path, body),
  take(offer) {
    if (offer.refusal) showMessage(offer.refusal, true);
    else if (offer.direct) link.send(offer.action);
    else openForm(offer.action);
  },
};

/** @param {string} id */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

const boardLines = () => page.view.board?.sections.flatMap((section) => section.lines) ?? [];
const isMyTurn = () => boardLines().some((line) => line.acting && line.name === page.view.sheet?.name);

/** A refusal stays until it is tapped. @param {string} text @param {boolean} isTrouble */
function showMessage(text, isTrouble) {
  clearTimeout(messageTimer);
  message = text ? { text, isTrouble } : undefined;
  if (text && !isTrouble) messageTimer = setTimeout(() => showMessage("", false), toastMs);
  draw();
}

/** @param {Answer} answer */
function showAnswer(answer) {
  if (!answer.ok) showMessage(answer.error ?? "", true);
}

function turnPage() {
  showMessage("", false);
  scrollTo(0, 0);
  part("main").focus({ preventScroll: true });
}

/** @param {Action} action */
function openForm(action) {
  const isFresh = action.do === "attack" && action !== page.view.hand?.roll?.action;
  const aimsAgain = isFresh && boardLines().some((line) => line.name === lastTarget);
  form = new OpenForm(page, aimsAgain ? { ...action, target: lastTarget } : action, (sent) => {
    if (sent?.do === "attack") lastTarget = String(sent.target ?? "");
    if (sent) prices = undefined;
    form = undefined;
    turnPage();
  });
  turnPage();
}

async function showPrices() {
  const answer = /** @type {{ groups?: Group[], error?: string } | null} */ (
    await link.ask("api/prices").catch(() => null)
  );
  prices = answer?.groups;
  turnPage();
  if (!prices) showMessage(answer?.error ?? page.words.needsTable ?? "", true);
}

/** @param {View} parts */
function follow(parts) {
  const before = page.view;
  const hadTurn = isMyTurn();
  page.view = { ...before, ...parts };
  const latest = parts.news?.[0];
  const isNews = latest && before.news && !isSame(before.news, parts.news) && !isUndone(before.news, parts.news ?? []);
  if (isNews && !message?.isTrouble && tab !== "table" && !form)
    showMessage([latest.headline, latest.text].filter(Boolean).join(". "), false);
  else if (isNews) page.say(`${latest.headline} ${latest.text}`);
  if ((isMyTurn() && !hadTurn) || (parts.hand?.question && !before.hand?.question)) {
    page.say(parts.hand?.question?.title ?? page.words.yourTurn ?? "");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  }
  if (parts.sheet) form?.refresh();
  if (parts.me && !before.me) saveDrafts(page);
  draw();
}

/** Whether `now` is `before` without its newest item. @param {NewsItem[]} before @param {NewsItem[]} now */
function isUndone(before, now) {
  return before.length > 1 && isSame(before.slice(1), now.slice(0, before.length - 1));
}

/** @param {unknown} one @param {unknown} other */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** @param {Sheet} sheet @returns {Child[]} */
function header(sheet) {
  const dots = sheet.reserve?.dots.map((dot) => h(dot.filled ? "span.dot.fill" : "span.dot")) ?? [];
  return [
    h(
      "div.heading",
      {},
      h("h1", {}, sheet.name),
      !!sheet.status && h("span.pill.trouble", {}, sheet.status),
      isMyTurn() && h("span.pill.own", {}, page.words.yourTurn),
    ),
    (tab !== "sheet" || !!form || !!prices) &&
      h(
        "div.heading",
        {},
        smallTrack(sheet.track.marks, sheet.track.left),
        sheet.reserve && h("span.strip", { role: "img", "aria-label": sheet.reserve.text }, ...dots),
      ),
  ];
}

/** @param {Sheet} sheet @returns {Child[]} */
function content(sheet) {
  if (form) return form.shapes();
  if (prices)
    return [card(page.words.spendXp ?? "", h("strong", {}, sheet.experience.text)), ...groupCards(page, prices)];
  if (tab === "sheet") return sheetTab(page, sheet, showPrices);
  if (tab === "table") return tableTab(page);
  const { groups } = sheet[tab];
  return groups.length > 0 ? groupCards(page, groups) : [card("", null, h("p.text", {}, page.words.nothingHere))];
}

/** @param {Sheet} sheet */
function tabs(sheet) {
  /** @type {[TabName, string | undefined][]} */
  const titles = [
    ["sheet", page.words.sheet],
    ["moves", sheet.moves.title],
    ["powers", sheet.powers.title],
    ["table", page.words.table],
  ];
  const choose = (/** @type {TabName} */ name) => {
    tab = name;
    form = prices = undefined;
    turnPage();
  };
  return titles.map(([name, title]) =>
    h("button", { "aria-current": name === tab, onclick: () => choose(name) }, title),
  );
}

/** What waits for the player, or for the storyteller. @returns {Child[]} */
function asks() {
  const { question, roll, requests = [] } = page.view.hand ?? {};
  return [
    question &&
      h(
        "section.card.urgent",
        {},
        h("h2", {}, question.title),
        h("ul", {}, ...question.rows.map((row) => rowShape(page, row, true))),
      ),
    roll && !form && offerButton(page, roll, "button.primary"),
    ...requests.map((text) => h("p.waiting", {}, text)),
  ];
}

function linkText() {
  const { state, unsent } = link;
  return state === "online"
    ? []
    : [h("p", {}, page.words[state]), state === "offline" && unsent > 0 && h("p", {}, page.words.kept)];
}

function draw() {
  const seated = link.state !== "withdrawn";
  const sheet = seated ? page.view.sheet : undefined;
  document.title = sheet?.name ?? "Scarbook";
  document.body.classList.toggle("screen", !sheet);
  document.body.classList.toggle("busy", link.unsent > 0);
  part("main").classList.toggle("single", !!form);
  patch(part("top"), sheet ? header(sheet) : []);
  patch(part("main"), sheet ? content(sheet) : seated ? tableTab(page) : []);
  patch(part("asks"), sheet ? asks() : []);
  patch(part("tabs"), sheet ? tabs(sheet) : []);
  patch(part("link"), linkText());
  patch(part("message"), [
    message &&
      h(
        message.isTrouble ? "button.toast.trouble" : "button.toast",
        { onclick: () => showMessage("", false) },
        message.text,
      ),
  ]);
}

document.documentElement.lang = page.words.language ?? "en";
part("tabs").setAttribute("aria-label", page.words.tabs ?? "");
addEventListener("hashchange", () => location.reload());
link.start();
draw();
