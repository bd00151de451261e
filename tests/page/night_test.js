import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Night, until } from "./rig.js";

const markup = '<img src=x onerror="document.title=1"> & <b>Marit</b>';
const night = new Night();
let odile;
let marit;

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const tap = (page, name) => button(page, name).first().tap();
const sees = (page, text) => page.getByText(text).first().waitFor();

/** Nothing spills sideways, and whatever can be tapped has a name and is large enough. */
async function look(page, name) {
  await night.photograph(page, name);
  const faults = await page.evaluate(() => {
    const tooSmall = [...document.querySelectorAll("button, select, textarea, label")].filter((control) => {
      const { width, height } = control.getBoundingClientRect();
      return Math.min(width, height) < 43.5 || !(control.getAttribute("aria-label") || control.textContent);
    });
    const spills = document.documentElement.scrollWidth > innerWidth;
    return [...tooSmall.map((control) => control.cloneNode().outerHTML), ...(spills ? ["spills"] : [])];
  });
  assert.deepEqual(faults, [], name);
}

before(async () => {
  await night.begin([
    { do: "edit", who: "Marit Holloway", set: { playerCharacter: true, name: markup, experience: 9, notes: markup } },
    { do: "edit", who: "Odile Varga", set: { experience: 10, notes: "Old." } },
    { do: "edit", who: "Big Denny", set: { bashing: 0, lethal: 0 } },
    { do: "encounter", order: ["Odile Varga", "The Marsh Hound", "Big Denny", markup] },
    { do: "next-turn" },
  ]);
  odile = await night.phone("Odile Varga", { colorScheme: "dark" });
  marit = await night.phone(markup, { colorScheme: "light" });
});
after(() => night.end());

test("each phone has its own sheet, and names stay text", async () => {
  await odile.getByRole("banner").getByText("Your turn").waitFor();
  await look(odile, "sheet");
  assert.equal(await marit.getByRole("heading", { level: 1 }).textContent(), markup);
  assert.equal(await marit.getByRole("textbox", { name: "Notes" }).inputValue(), markup);
  await look(marit, "health-sheet");
  await tap(odile, "Powers");
  await tap(odile, /^Prowess/);
  await look(odile, "powers");
  await tap(odile, "Table");
  await sees(odile, markup);
  assert.equal(await odile.locator("img, b").count(), 0);
  assert.ok(!(await odile.content()).includes("Marsh Hound"));
});

test("a tapped box reaches the disk and the other phone, and can be undone", async () => {
  await tap(marit, "Box 2: empty");
  await odile.getByRole("img", { name: "4 of 6" }).first().waitFor();
  assert.equal(night.character(markup).bashing, 2);
  await tap(marit, /^Undo/);
  await button(marit, "Box 1: empty").waitFor();
  assert.equal(night.character(markup).bashing, 0);
});

test("an attack with typed dice and a pick waits for the storyteller", async () => {
  await tap(odile, "Sheet");
  await tap(odile, "Attack");
  await odile.getByRole("combobox", { name: "Target" }).selectOption({ label: "Big Denny" });
  await sees(odile, "Attack Big Denny");
  await odile.getByLabel("I rolled my own dice").check();
  await odile.getByLabel("Your 2d6").fill("5 5");
  await look(odile, "attack");
  await tap(odile, "Roll");
  await odile.getByRole("group", { name: "Pick 2" }).getByRole("checkbox").first().check();
  await odile.getByLabel("1 extra Harm").check();
  await odile.getByRole("group", { name: "Pick 1" }).waitFor();
  await look(odile, "attack-rolled");
  await tap(odile, "Send to the storyteller");
  await sees(odile, "Waiting for the storyteller");
  assert.equal(night.character("Big Denny").left, 6);
  await night.photographWindow("request");
  night.press("^Night", "ctrl+9", "space");
  await until(() => night.character("Big Denny").left < 6);
  await tap(marit, "Table");
  await sees(marit, "Odile Varga attacks Big Denny");
  await look(marit, "table");
});

test("a roll that was seen stands through a reload", async () => {
  await tap(odile, "Moves");
  await look(odile, "moves");
  await tap(odile, "Roll: Discern Vibes");
  await tap(odile, "Roll");
  const dice = await odile.locator(".dice").textContent();
  await odile.reload();
  await tap(odile, "Your roll stands: Discern Vibes");
  assert.equal(await odile.locator(".dice").textContent(), dice);
  await look(odile, "move-rolled");
  await tap(odile, "Apply");
  await sees(marit, "Odile Varga: Discern Vibes");
});

test("a Health player rolls a pool and spends XP, and a Harm player buys from the list", async () => {
  await tap(marit, "Rolls");
  await tap(marit, "Roll: Firearms");
  await marit.getByRole("combobox", { name: "Second trait" }).selectOption({ label: "Dexterity (3)" });
  await marit.getByLabel("I rolled my own dice").check();
  await marit.getByLabel("Your 6d10").fill("10 8 6 5 4 1");
  await tap(marit, "Roll");
  await sees(marit, "4 successes");
  await look(marit, "health-roll");
  await tap(marit, "Apply");
  await tap(marit, "Sheet");
  await tap(marit, "Spend XP");
  await tap(marit, "XP that it costs: More");
  await tap(marit, "Apply");
  await until(() => night.character(markup).experience === 8);

  await tap(odile, "Spend XP");
  const affordable = odile.getByRole("button", { name: /^[1-9] XP/, disabled: false }).first();
  await affordable.waitFor();
  await look(odile, "prices");
  await affordable.tap();
  await tap(odile, "Apply");
  await until(() => night.character("Odile Varga").experience < 10);
});

test("a tap whose answer is lost counts once", async () => {
  await marit.route("**/api/action", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await tap(marit, "Box 1: empty");
  await button(marit, "Box 1: Bashing").waitFor();
  await marit.locator("body:not(.busy)").waitFor();
  assert.deepEqual([night.character(markup).bashing, night.character(markup).lethal], [1, 0]);
});

test("the phones say when Scarbook is gone, keep what was done, and catch up", async () => {
  await night.crash();
  await sees(marit, "No connection to the table");
  await tap(marit, "Box 3: empty");
  await sees(marit, "Your taps are kept");
  await look(marit, "offline");
  await odile.getByRole("textbox", { name: "Notes" }).fill("Old. Written in the dark.");
  await odile.getByRole("textbox", { name: "Notes" }).blur();
  await night.openTable();
  await button(marit, "Box 3: Bashing").waitFor();
  await until(() => night.character("Odile Varga").notes === "Old. Written in the dark.");
  assert.equal(night.character(markup).bashing, 3);
  await marit.getByText("No connection to the table").waitFor({ state: "detached" });
});

test("a laptop has the same sheet, and the screen has no controls", async () => {
  const wide = { viewport: { width: 1280, height: 720 }, colorScheme: "dark" };
  const laptop = await night.phone("Odile Varga", wide);
  await sees(laptop, "Weapons");
  await look(laptop, "laptop");
  const screen = await night.phone(undefined, wide);
  await sees(screen, "Big Denny");
  await look(screen, "screen");
  assert.equal(await screen.getByRole("button").count(), 0);
  assert.deepEqual(night.pageErrors, []);
});
