/** @import { Action, Answer, Json, View } from "./types.d.ts" */

/** The table sends a heartbeat every 5 seconds. */
const silenceMs = 12_000;
const retryMs = 1_000;

/** @param {number} ms */
const pause = (ms) => new Promise((done) => setTimeout(done, ms));

/** `crypto.randomUUID` is missing on plain HTTP. */
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The line to the table: it listens for the view, and delivers each tap exactly once, in order. */
export class Link {
  /** @type {"connecting" | "online" | "offline" | "withdrawn"} */
  state = "connecting";
  /** @type {{ key: string, action: Action }[]} kept through a reload */
  #outbox;
  /** @type {Map<string, (answer: Answer) => void>} */
  #waiting = new Map();
  #delivering = false;
  #listening = new AbortController();
  #token;
  #listener;

  /**
   * @param {string} token
   * @param {{ changed(parts: View): void, answered(answer: Answer): void }} listener
   */
  constructor(token, listener) {
    this.#token = token;
    this.#listener = listener;
    this.#outbox = JSON.parse(sessionStorage.getItem(`taps ${token}`) ?? "[]");
  }

  get unsent() {
    return this.#outbox.length;
  }

  start() {
    // A phone that wakes may hold a connection that died while it slept.
    document.addEventListener("visibilitychange", () => document.hidden || this.#listening.abort());
    addEventListener("offline", () => this.#listening.abort());
    this.#listen();
    this.#deliver();
  }

  /** @param {Action} action @returns {Promise<Answer>} */
  send(action) {
    const key = newKey();
    this.#outbox.push({ key, action });
    this.#keepOutbox();
    this.#deliver();
    return new Promise((answered) => this.#waiting.set(key, answered));
  }

  /** @param {string} path @param {Json} [body] @returns {Promise<unknown>} */
  async ask(path, body) {
    return (await this.#fetch(path, body)).json();
  }

  /** @param {string} path @param {Json | undefined} body @param {Record<string, string>} headers */
  #fetch(path, body, headers = {}, signal = AbortSignal.timeout(silenceMs)) {
    return fetch(path, {
      method: body === undefined ? "GET" : "POST",
      body: JSON.stringify(body),
      headers: { Authorization: `Bearer ${this.#token}`, ...headers },
      signal,
    });
  }

  #keepOutbox() {
    sessionStorage.setItem(`taps ${this.#token}`, JSON.stringify(this.#outbox));
    this.#listener.changed({});
  }

  async #deliver() {
    if (this.#delivering) return;
    this.#delivering = true;
    for (let tap = this.#outbox[0]; tap; tap = this.#outbox[0]) {
      const answer = await this.#fetch("api/action", tap.action, { "Idempotency-Key": tap.key })
        .then((response) => (response.status === 429 ? null : /** @type {Promise<Answer>} */ (response.json())))
        .catch(() => null);
      if (!answer) {
        await pause(retryMs);
        continue;
      }
      this.#outbox.shift();
      this.#listener.answered(answer);
      this.#waiting.get(tap.key)?.(answer);
      this.#waiting.delete(tap.key);
      this.#keepOutbox();
    }
    this.#delivering = false;
  }

  async #listen() {
    while (this.state !== "withdrawn") {
      const withdrawn = await this.#hearEvents().catch(() => false);
      const wasOnline = this.state === "online";
      this.state = withdrawn ? "withdrawn" : "offline";
      this.#listener.changed({});
      if (!wasOnline) await pause(retryMs);
    }
  }

  /** `EventSource` could carry the token only in the URL. Returns whether the seat is refused. */
  async #hearEvents() {
    const listening = (this.#listening = new AbortController());
    let watchdog = setTimeout(() => listening.abort(), silenceMs);
    const response = await this.#fetch("api/events", undefined, {}, listening.signal);
    if (!response.ok || !response.body) return response.status === 401;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => listening.abort(), silenceMs);
      const events = (unread + read.value).split("\n\n");
      unread = events.pop() ?? "";
      for (const event of events) {
        this.state = "online";
        this.#listener.changed(JSON.parse(event.slice("data: ".length)));
      }
    }
    return false;
  }
}
