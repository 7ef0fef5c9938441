// Runs a game's setup steps while the engine loads. The choices that were made go to Python with the game's start.

import { setBusy, showError } from "./notices.js";
import { main, showScreen } from "./screen.js";

/** A setup that the player goes through on prebuilt screens. */
export class EarlySetup {
  /** @type {string[]} */
  #choices = [];
  /** @type {string | null} The selector of a button that only the engine can answer, if one was tapped. */
  #pendingTap = null;
  #areChoicesTaken = false;
  #steps;
  #started;

  /**
   * @param {EarlyStep[]} steps
   * @param {Promise<void>} started Resolves once the engine has started.
   */
  constructor(steps, started) {
    this.#steps = steps;
    this.#started = started;
    this.#show("new");
  }

  get #step() {
    return this.#choices.reduce((step, choice) => this.#steps[step.next[choice]], this.#steps[0]);
  }

  /** @param {"new" | "next"} transition */
  #show(transition) {
    this.#pendingTap = null;
    showScreen(this.#step.screen, transition);
    document.title = this.#step.screen.title;
    setBusy(null);
  }

  /**
   * Plays the choice of a tapped button, or keeps the tap for later if only the engine can answer it.
   * @param {HTMLButtonElement} button
   */
  tap({ name, value }) {
    const isKnown = name === "choice" && (value === "undo" || value in this.#step.next);
    if (!isKnown || this.#areChoicesTaken) {
      this.#pendingTap = `button[name="${CSS.escape(name)}"][value="${CSS.escape(value)}"]`;
      setBusy("waking");
      this.#started.catch(showError);
      return;
    }
    if (value === "undo") this.#choices.pop();
    else this.#choices.push(value);
    this.#show("next");
  }

  /** Returns the choices made so far. From here on, every tap is kept for the engine. */
  takeChoices() {
    this.#areChoicesTaken = true;
    return this.#choices;
  }

  /** Clicks the button of the tap that was kept, if any. Call it once the engine's own screen is shown. */
  replayPendingTap() {
    /** @type {HTMLElement | null} */ (this.#pendingTap ? main().querySelector(this.#pendingTap) : null)?.click();
  }
}
