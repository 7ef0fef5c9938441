// What a player could not read or reach on the screen as it is drawn, in words.
export default async () => {
  const page = document.documentElement;
  const layer = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const scroller = layer.matches("dialog") ? layer : page;
  const faults = new Set();
  const fault = (what, element) => faults.add(`${what}: ${element.outerHTML.slice(0, 110)}`);
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen");
  const all = (selector) => [...layer.querySelectorAll(selector)].filter(isShown);
  const box = (element) => element.getBoundingClientRect();
  // A line's box is higher than its ink.
  const slackOf = (element) => Number.parseFloat(getComputedStyle(element).fontSize) / 4;
  const frame = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const covers = [...document.querySelectorAll("#notice, #shield")].filter((cover) => !cover.hidden);
  for (const cover of covers) cover.style.visibility = "hidden";
  const start = scroller.scrollTop;

  scroller.scrollTop = 0;
  await frame();
  const cue = scroller === page ? isShown(document.getElementById("more")) : "more" in layer.dataset;
  const beyond = scroller.scrollHeight - scroller.clientHeight;
  if (beyond > 6 && !cue) fault("no cue", layer);
  if (beyond <= 0 && cue) fault("false cue", layer);
  if (scroller.scrollWidth > scroller.clientWidth + 1) fault("too wide", layer);
  for (const table of all(".grid"))
    if (table.scrollWidth > table.clientWidth + 1 && !("more" in table.dataset)) fault("no cue", table);

  const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !isShown(holder) || holder.closest(".card, svg, .grid")) continue;
    const range = new Range();
    range.selectNodeContents(texts.currentNode);
    const text = range.getBoundingClientRect();
    if (text.left < -1 || text.right > page.clientWidth + 1) fault("off the side", holder);
    const tile = holder.closest(".plain, a.strong, button.strong, .main, .key, .option, .bar, .standing, .kind, .step");
    const slack = slackOf(holder);
    const { left, right, top, bottom } = box(tile ?? layer);
    const isOut =
      text.left < left - 1 || text.right > right + 1 || text.top < top - slack || text.bottom > bottom + slack;
    if (tile && isOut) fault("spills", holder);
  }

  // Only the page and a sheet scroll under a finger, and a table sideways.
  const isSeenAt = (element, share) => {
    const edge = slackOf(element);
    const spot = () => box(element).top + edge + (box(element).height - 2 * edge) * share;
    return [0, 0.5, 0.25, 0.75].some((height) => {
      if (height) scroller.scrollTop += spot() - page.clientHeight * height;
      return element.contains(document.elementFromPoint(box(element).left + box(element).width / 2, spot()));
    });
  };
  for (const target of all("a, button, summary, input, label.plain")) {
    if (Math.min(box(target).width, box(target).height) < 43.9) fault("small", target);
    if (target.matches("input") && Number.parseFloat(getComputedStyle(target).fontSize) < 16) fault("zooms", target);
    if (!target.closest(".grid") && !isSeenAt(target, 0.5)) fault("out of reach", target);
  }
  for (const figure of all(".score, .purse, .wages, .reshuffle, .number, .annex, .corpse, .lot > b"))
    if (!isSeenAt(figure, 0.5)) fault("covered", figure);
  for (const words of all(".question, .story > div, .panel h2")) {
    const hasText = words.textContent.trim();
    if (hasText && !(isSeenAt(words, 0) && isSeenAt(words, 1))) fault("out of reach", words);
  }

  scroller.scrollTop = start;
  for (const cover of covers) cover.style.visibility = "";
  return [...faults];
};
