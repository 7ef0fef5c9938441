// Animates cards from their old positions. Python gives each a `data-ticket` that stays the same from screen to screen.

const DURATION = 380; // milliseconds
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {HTMLElement} main */
const cards = (main) => /** @type {NodeListOf<HTMLElement>} */ (main.querySelectorAll("[data-ticket]"));

/**
 * Returns where each card is, by its ticket. The map is empty if the player prefers reduced motion.
 * @param {HTMLElement} main
 * @returns {Map<string | undefined, DOMRect>}
 */
export function cardPositions(main) {
  if (reducedMotion.matches) return new Map();
  return new Map([...cards(main)].map((card) => [card.dataset.ticket, card.getBoundingClientRect()]));
}

/**
 * Slides each card from its old position to its new one. Those who leave the inn go first, since that is the order in
 * which it happens when one tap does both.
 * @param {Map<string | undefined, DOMRect>} oldPositions
 * @param {HTMLElement} main
 */
export function slideCards(oldPositions, main) {
  if (reducedMotion.matches) return;
  for (const slide of main.getAnimations({ subtree: true })) slide.cancel();
  const slides = [...cards(main)].flatMap((card) => {
    const start = startKeyframe(card, oldPositions.get(card.dataset.ticket), card.getBoundingClientRect());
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
 * Returns the keyframe that a card's slide starts from, or null if the card does not slide.
 * @param {HTMLElement} card
 * @param {DOMRect | undefined} from
 * @param {DOMRect} to
 * @returns {Keyframe | null}
 */
function startKeyframe(card, from, to) {
  if (!from) return card.closest(".room") ? { transform: "translateX(-110%)", opacity: 0 } : null;
  const [x, y] = [from.x - to.x + (from.width - to.width) / 2, from.y - to.y + (from.height - to.height) / 2];
  if (Math.hypot(x, y) < 2) return null;
  return { transform: `translate(${x}px, ${y}px) scale(${from.height / to.height})`, opacity: 1 };
}
