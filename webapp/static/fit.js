// A screen that is too long for the window gives up a little room if that is enough, and else shows that it scrolls.

const root = document.documentElement;
const more = /** @type {HTMLElement} */ (document.getElementById("more"));
const STEPS = ["1", "2", "3"]; // styles/game.css says what each takes away
const SLACK = 6; // pixels of padding, which need no cue

export function fit() {
  const game = document.querySelector(".game > form");
  const fits = () => root.scrollHeight <= root.clientHeight + 1;
  /** @param {string} step */
  const fitsAt = (step) => {
    game?.setAttribute("data-fit", step);
    return fits();
  };
  game?.removeAttribute("data-fit");
  const mayShrink = game && !game.querySelector(".panel, .outcome");
  if (mayShrink && !fits() && !STEPS.some(fitsAt)) game.removeAttribute("data-fit");
  if (game?.querySelector(".panel") && !fits()) game.setAttribute("data-fit", "list");
  cue();
}

export function cue() {
  const isMoreBelow = root.scrollHeight - scrollY - Math.max(innerHeight, root.clientHeight) > SLACK;
  if (more.hidden === isMoreBelow) more.hidden = !isMoreBelow;
  if (isMoreBelow) {
    const dock = document.querySelector(".dock");
    const box = dock && getComputedStyle(dock).position === "sticky" ? dock.getBoundingClientRect() : null;
    const isDocked = box && box.top < innerHeight && box.bottom >= innerHeight - 1;
    const place = isDocked ? { bottom: `${box.height}px`, left: `${box.left}px`, width: `${box.width}px` } : null;
    Object.assign(more.style, place ?? { bottom: "", left: "", width: "" });
  }
  for (const box of document.querySelectorAll("dialog, #notice:not([hidden])"))
    box.toggleAttribute("data-more", box.scrollHeight - box.scrollTop - box.clientHeight > SLACK);
  for (const box of document.querySelectorAll(".grid"))
    box.toggleAttribute("data-more", box.scrollWidth - box.scrollLeft - box.clientWidth > 1);
}

/** A font or a picture that comes late changes a size, and is noticed by that: Safari has no event for fonts. */
export function keepFitting() {
  const sizes = new ResizeObserver(() => requestAnimationFrame(cue));
  sizes.observe(document.body);
  addEventListener("resize", fit);
  addEventListener("change", fit);
  for (const event of ["scroll", "toggle", "load"]) document.addEventListener(event, cue, true);
  Promise.allSettled([...document.fonts].map((font) => font.loaded.then(fit)));
  fit();
}
