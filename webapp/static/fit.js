// Fits a screen to the window: one that is too long is tightened if that is enough, and else shows that it scrolls.

const root = document.documentElement;
const scrollHint = /** @type {HTMLElement} */ (document.getElementById("more"));
const STEPS = ["1", "2", "3"]; // styles/game.css says what each takes away
const TOLERANCE = 6; // pixels of padding, which need no scroll hint

/** Tightens a game's screen by the first step that makes it fit the window, if any does. */
export function fitToWindow() {
  const game = document.querySelector(".game > form");
  const fits = () => root.scrollHeight <= root.clientHeight + 1;
  /**
   * Applies a step, and returns whether the screen then fits.
   * @param {string} step
   */
  const fitsAt = (step) => {
    game?.setAttribute("data-fit", step);
    return fits();
  };
  game?.removeAttribute("data-fit");
  const mayShrink = game && !game.querySelector(".panel, .outcome");
  if (mayShrink && !fits() && !STEPS.some(fitsAt)) game.removeAttribute("data-fit");
  if (game?.querySelector(".panel") && !fits()) game.setAttribute("data-fit", "list");
  updateScrollHints();
}

/** Shows or hides the hints that the page, a popup, the notice or a grid has more to scroll to. */
export function updateScrollHints() {
  const isMoreBelow = root.scrollHeight - scrollY - Math.max(innerHeight, root.clientHeight) > TOLERANCE;
  if (scrollHint.hidden === isMoreBelow) scrollHint.hidden = !isMoreBelow;
  if (isMoreBelow) {
    const dock = document.querySelector(".dock");
    const box = dock && getComputedStyle(dock).position === "sticky" ? dock.getBoundingClientRect() : null;
    const isDocked = box && box.top < innerHeight && box.bottom >= innerHeight - 1;
    const position = isDocked ? { bottom: `${box.height}px`, left: `${box.left}px`, width: `${box.width}px` } : null;
    Object.assign(scrollHint.style, position ?? { bottom: "", left: "", width: "" });
  }
  for (const box of document.querySelectorAll("dialog, #notice:not([hidden])"))
    box.toggleAttribute("data-more", box.scrollHeight - box.scrollTop - box.clientHeight > TOLERANCE);
  for (const box of document.querySelectorAll(".grid"))
    box.toggleAttribute("data-more", box.scrollWidth - box.scrollLeft - box.clientWidth > 1);
}

/**
 * Keeps the fit and the scroll hints up to date from now on. A font or a picture that comes late is noticed by the size
 * that it changes, since Safari has no event for fonts.
 */
export function watchLayout() {
  const observer = new ResizeObserver(() => requestAnimationFrame(updateScrollHints));
  observer.observe(document.body);
  addEventListener("resize", fitToWindow);
  addEventListener("change", fitToWindow);
  for (const event of ["scroll", "toggle", "load"]) document.addEventListener(event, updateScrollHints, true);
  Promise.allSettled([...document.fonts].map((font) => font.loaded.then(fitToWindow)));
  fitToWindow();
}
