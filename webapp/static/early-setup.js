// The setup, played while the engine loads. The choices that were made go to Python with the game's start.

import { report, setBusy } from "./notices.js";
import { main, showScreen } from "./screen.js";

export class EarlySetup {
  /** @type {string[]} */
  #choices = [];
  /** @type {string | null} The selector of a button that only the engine can answer, if one was tapped. */
  #held = null;
  #isHandedOver = false;
  #steps;
  #started;

  /**
   * @param {EarlyStep[]} steps
   * @param {Promise<void>} started The engine's start.
   */
  constructor(steps, started) {
    this.#steps = steps;
    this.#started = started;
    this.#show("new");
  }

  get #step() {
    return this.#choices.reduce((step, choice) => this.#steps[step.next[choice]], this.#steps[0]);
  }

  /** @param {"new" | "next"} how */
  #show(how) {
    this.#held = null;
    showScreen(this.#step.screen, how);
    document.title = this.#step.screen.title;
    setBusy(null);
  }

  /** @param {HTMLButtonElement} button */
  tap({ name, value }) {
    const isKnown = name === "choice" && (value === "undo" || value in this.#step.next);
    if (!isKnown || this.#isHandedOver) {
      this.#held = `button[name="${CSS.escape(name)}"][value="${CSS.escape(value)}"]`;
      setBusy("waking");
      this.#started.catch(report);
      return;
    }
    if (value === "undo") this.#choices.pop();
    else this.#choices.push(value);
    this.#show("next");
  }

  /** From here on, every tap is held. */
  handOver() {
    this.#isHandedOver = true;
    return this.#choices;
  }

  /** Once the engine's own screen is there. */
  playHeldTap() {
    /** @type {HTMLElement | null} */ (this.#held ? main().querySelector(this.#held) : null)?.click();
  }
}
