// Cards slide from where they were. Python gives each a ticket that stays the same from screen to screen.

const DURATION = 380; // milliseconds
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {HTMLElement} main */
const cards = (main) => /** @type {NodeListOf<HTMLElement>} */ (main.querySelectorAll("[data-ticket]"));

/**
 * @param {HTMLElement} main
 * @returns {Map<string | undefined, DOMRect>}
 */
export function places(main) {
  if (stillness.matches) return new Map();
  return new Map([...cards(main)].map((card) => [card.dataset.ticket, card.getBoundingClientRect()]));
}

/**
 * Those who leave the inn go first, since that is the order in which it happens when one tap does both.
 * @param {Map<string | undefined, DOMRect>} before
 * @param {HTMLElement} main
 */
export function slideFrom(before, main) {
  if (stillness.matches) return;
  for (const slide of main.getAnimations({ subtree: true })) slide.cancel();
  const slides = [...cards(main)].flatMap((card) => {
    const start = startOf(card, before.get(card.dataset.ticket), card.getBoundingClientRect());
    return start ? [{ card, start, isLeaving: Boolean(card.closest(".tunnel, .station")) }] : [];
  });
  const pause = slides.some(({ isLeaving }) => isLeaving) ? DURATION * 0.8 : 0;
  for (const { card, start, isLeaving } of slides) {
    const timing = { duration: DURATION, delay: isLeaving ? 0 : pause, easing: "ease-in-out" };
    // A card on its way must not take a tap that was meant for what it passes over.
    const frames = [start, { transform: "none", opacity: 1 }].map((frame) => ({ ...frame, pointerEvents: "none" }));
    card.animate(frames, { ...timing, fill: "backwards" });
  }
}

/**
 * @param {HTMLElement} card
 * @param {DOMRect | undefined} from
 * @param {DOMRect} to
 * @returns {Keyframe | null}
 */
function startOf(card, from, to) {
  if (!from) return card.closest(".room") ? { transform: "translateX(-110%)", opacity: 0 } : null;
  const [x, y] = [from.x - to.x + (from.width - to.width) / 2, from.y - to.y + (from.height - to.height) / 2];
  if (Math.hypot(x, y) < 2) return null;
  return { transform: `translate(${x}px, ${y}px) scale(${from.height / to.height})`, opacity: 1 };
}
