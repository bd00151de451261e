import { h } from "./dom.js";
import { checkRow, fieldShape, listOf, withItem } from "./fields.js";
import { card } from "./pieces.js";

/** @import { Action, Form, Page, Picks, Term, Thrown } from "./types.d.ts" */

/** One action on its way from its first choice to being sent. The table works out all that it shows. */
export class OpenForm {
  /** @type {Form | undefined} */
  #form;
  /** @type {Record<string, string> | undefined} while the player gives their own dice */
  #typed;
  #asked = 0;
  #answered = 0;
  #confirmed = false;
  #page;
  #action;
  #done;

  /** @param {Page} page @param {Action} action @param {(sent?: Action) => void} done */
  constructor(page, action, done) {
    this.#page = page;
    this.#action = action;
    this.#done = done;
    this.refresh();
  }

  get #hasDice() {
    return (this.#form?.thrown?.length ?? 0) > 0;
  }

  /** Dice that the player typed do not stand, and so are given again. */
  async refresh(roll = this.#hasDice && !this.#form?.stands) {
    const page = this.#page;
    const turn = ++this.#asked;
    const body = { action: this.#action, roll, typed: this.#typed ?? {} };
    const form = /** @type {Form | null} */ (await page.ask("api/form", body).catch(() => null));
    if (turn !== this.#asked) return;
    this.#answered = turn;
    if (form?.action) {
      if (roll && !this.#hasDice)
        page.say(form.thrown?.map((one) => `${one.faces.join(" ")} ${one.result}`).join(". ") ?? "");
      this.#form = form;
      this.#action = form.action;
    } else {
      const error = form?.error ?? page.words.needsTable;
      this.#form = {
        title: "",
        about: "",
        action: this.#action,
        tickKey: "",
        stands: false,
        ...this.#form,
        ok: false,
        error,
      };
    }
    const confirmed = this.#confirmed && !this.#form.rolls;
    this.#confirmed = false;
    if (confirmed) this.#confirm();
    page.draw();
  }

  /** @param {Action} changes */
  #set = (changes) => {
    this.#action = { ...this.#action, ...changes };
    this.refresh();
  };

  #confirm = () => {
    if (this.#form?.rolls) {
      this.refresh(true);
    } else if (this.#asked !== this.#answered) {
      // The last choice is still being worked out, and may yet be refused.
      this.#confirmed = true;
    } else if (this.#form?.ok) {
      this.#page.send(this.#action);
      this.#done(this.#action);
    } else {
      this.#page.say(this.#form?.error ?? "");
    }
  };

  /** @param {Term} term @param {string} tickKey */
  #termRow({ name, note, value, tick, on }, tickKey) {
    const parts = [
      h("span.names", {}, h("span.name", {}, name), !!note && h("span.small", {}, note)),
      h("span", {}, value),
    ];
    if (!tick) return h("div.row.term", {}, ...parts);
    const toggled = (/** @type {boolean} */ checked) =>
      this.#set({
        [tickKey]: withItem(this.#action[tickKey], tick, checked),
        unless: withItem(this.#action.unless, tick, !checked),
      });
    return checkRow(on, toggled, ...parts);
  }

  /** @param {Thrown} thrown */
  #dice({ label, faces, dropped, result }) {
    const dice = faces.map((face, place) =>
      place === dropped
        ? h("span.die.dropped", {}, String(face), h("span.unseen", {}, this.#page.words.dropped))
        : h("span.die", {}, String(face)),
    );
    return h("div", {}, h("p.small", {}, label), h("div.dice", {}, ...dice, h("span.figure", {}, result)));
  }

  /** @param {Picks} picks */
  #picks({ title, items }) {
    const rows = items.map(({ id, name, picked }) =>
      checkRow(
        picked || listOf(this.#action.pick).includes(id),
        (on) => this.#set({ pick: withItem(this.#action.pick, id, on) }),
        h("span.names", {}, name),
      ),
    );
    return h("fieldset", {}, h("legend", {}, title), ...rows);
  }

  /** @param {{ key: string, label: string }[]} typeable */
  #ownDice(typeable) {
    const typed = this.#typed;
    const toggled = (/** @type {boolean} */ on) => {
      this.#typed = on ? {} : undefined;
      this.#page.draw();
    };
    const input = (/** @type {{ key: string, label: string }} */ { key, label }) =>
      h(
        "label.row",
        {},
        h("span.names", {}, label),
        h("input.typed", {
          inputmode: "decimal",
          autocomplete: "off",
          value: typed?.[key] ?? "",
          oninput: (event) =>
            Object.assign(typed ?? {}, { [key]: /** @type {HTMLInputElement} */ (event.target).value }),
        }),
      );
    return h(
      "div",
      {},
      checkRow(!!typed, toggled, h("span.names", {}, this.#page.words.ownDice)),
      ...(typed ? typeable.map(input) : []),
    );
  }

  shapes() {
    const page = this.#page;
    const { words } = page;
    const form = this.#form;
    const back = h("button", { onclick: () => this.#done() }, words.back);
    if (!form) return [card("", null, h("p.text", {}, words.connecting), h("div.buttons", {}, back))];
    const controls = (form.resultFields ?? []).map((field) => fieldShape(page, field, this.#action, this.#set));
    const choices = (this.#hasDice || form.stands ? [] : (form.fields ?? [])).map((field) =>
      fieldShape(page, field, this.#action, this.#set),
    );
    const odds = (form.odds ?? []).map(({ label, text }) =>
      h("div.tile", {}, h("span.figure", {}, text), h("span.small", {}, label)),
    );
    const confirm = form.rolls ? words.roll : form.request ? words.send : words.apply;
    return [
      card(
        form.title,
        null,
        !this.#hasDice && !!form.about && h("p.text", {}, form.about),
        h("div", {}, ...choices),
        h("div", {}, ...(form.terms ?? []).map((term) => this.#termRow(term, form.tickKey))),
        odds.length > 0 && h("div.tiles", {}, ...odds),
        !!form.typeable?.length && this.#ownDice(form.typeable),
        h("div", {}, ...(form.thrown ?? []).map((thrown) => this.#dice(thrown))),
        !!form.heading && h("h3", {}, form.heading),
        !!form.text && h("p", {}, form.text),
        h("div", {}, ...controls, ...(form.picks ?? []).map((picks) => this.#picks(picks))),
        !!form.consequences?.length && h("p.text", {}, form.consequences.join(" ")),
        h(
          "div.closing",
          {},
          h("p.trouble", { role: "alert" }, form.error),
          h(
            "div.buttons",
            {},
            back,
            h("button.primary.wide", { "aria-disabled": !form.ok && !form.rolls, onclick: this.#confirm }, confirm),
          ),
        ),
      ),
    ];
  }
}
