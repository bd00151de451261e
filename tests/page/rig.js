import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";

const program = process.env.SCARBOOK_PROGRAM;
/** With SCARBOOK_PICTURES set to a folder, the night is photographed. */
const pictures = process.env.SCARBOOK_PICTURES;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

export async function until(holds) {
  for (let tries = 0; !(await holds()); ++tries) {
    if (tries > 300) throw new Error(`Never true: ${holds}`);
    await pause(100);
  }
}

/** The real window on the display in use, with a home folder of its own, and phones for its table. */
export class Night {
  #home = mkdtempSync(join(tmpdir(), "scarbook-"));
  #file = join(this.#home, "Night.scarbook");
  #env = {
    ...process.env,
    XDG_CONFIG_HOME: this.#home,
    XDG_DATA_HOME: this.#home,
    XDG_RUNTIME_DIR: this.#home,
    QT_QPA_PLATFORM: "xcb",
    LC_ALL: "C.UTF-8",
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
  };
  #window;
  #browser;
  #port;
  pageErrors = [];

  async begin(actions) {
    this.#run(["new", this.#file, "--sample"]);
    this.#run(["apply", this.#file], actions.map((action) => JSON.stringify(action)).join("\n"));
    this.#port = await freePort();
    mkdirSync(join(this.#home, "Scarbook"), { recursive: true });
    writeFileSync(join(this.#home, "Scarbook/Scarbook.conf"), `[table]\naddress=127.0.0.1\nport=${this.#port}\n`);
    this.#browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
    await this.openTable();
  }

  #run(args, input) {
    return execFileSync(program, args, { env: this.#env, input, encoding: "utf8" });
  }

  /** As it is on disk. */
  character(name) {
    return JSON.parse(this.#run(["show", this.#file, "--json"])).characters.find((one) => one.name === name);
  }

  /** There is no window manager to hand the keyboard over. */
  press(title, ...keys) {
    const xdotool = (...args) => execFileSync("xdotool", args, { encoding: "utf8", timeout: 60_000 }).trim();
    const window = xdotool("search", "--sync", "--onlyvisible", "--name", title).split("\n")[0];
    xdotool("windowfocus", "--sync", window, "sleep", "0.5", "key", "--delay", "150", ...keys);
  }

  async openTable() {
    this.#window = spawn(program, [this.#file], { env: this.#env, stdio: "inherit" });
    this.press("^Night", "ctrl+8");
    await this.photographWindow("opening");
    this.press("^The Table$", "Return");
    await until(() =>
      fetch(`http://127.0.0.1:${this.#port}/`).then(
        () => true,
        () => false,
      ),
    );
    await this.photographWindow("seats");
    this.press("^The Table$", "Escape");
  }

  async crash() {
    this.#window.kill("SIGKILL");
    await once(this.#window, "exit");
  }

  /** The screen's link, without a name. */
  async phone(name, options = {}) {
    const tables = join(this.#home, "Scarbook/Scarbook/tables");
    const tokens = JSON.parse(readFileSync(join(tables, readdirSync(tables)[0], "seats.json"), "utf8"));
    const url = `http://127.0.0.1:${this.#port}/`;
    for (const token of Object.values(tokens)) {
      const view = await (await fetch(`${url}api/view`, { headers: { Authorization: `Bearer ${token}` } })).json();
      if (view.me?.name !== name) continue;
      const context = await this.#browser.newContext({
        viewport: { width: 360, height: 720 },
        hasTouch: true,
        ...options,
      });
      const page = await context.newPage();
      page.on("pageerror", (error) => this.pageErrors.push(error.message));
      page.on("console", (line) => /Content Security/.test(line.text()) && this.pageErrors.push(line.text()));
      await page.goto(`${url}#${token}`);
      return page;
    }
    throw new Error(`${name} has no seat`);
  }

  async photograph(page, name) {
    if (pictures) await page.screenshot({ path: join(pictures, `${name}.png`) });
  }

  async photographWindow(name) {
    if (!pictures) return;
    await pause(1500);
    execFileSync("import", ["-window", "root", join(pictures, `window-${name}.png`)]);
  }

  async end() {
    await this.#browser?.close();
    if (this.#window?.exitCode === null && !this.#window.killed) await this.crash();
    rmSync(this.#home, { recursive: true });
  }
}
