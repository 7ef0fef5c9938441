// Inside the document: shows a screen before any other file has come, and holds a tap until page.js takes over.
if (!document.documentElement.hasAttribute("data-outdated")) {
  const root = document.documentElement;
  const query = new URLSearchParams(location.search);

  /** @param {string} key */
  const recalled = (key) => {
    try {
      return localStorage.getItem(`maurice-${key}`);
    } catch {
      return null;
    }
  };

  /** The game that this address leads to, as it last stood. Its HTML is of no use to another version or language. */
  const lastPosition = () => {
    try {
      const last = JSON.parse(recalled("position") ?? "");
      const isAsked = location.search ? location.search === last.address : last.resumable;
      const fits = last.version === root.dataset.version && last.language === root.dataset.language;
      return isAsked ? { html: fits ? last.html : null } : null;
    } catch {
      return null;
    }
  };

  if (root.dataset.host === "site") {
    const wishes = [query.get("lang"), recalled("language"), ...navigator.languages];
    const codes = wishes.map((wish) => wish?.slice(0, 2).toLowerCase());
    root.lang = codes.find((code) => document.getElementById(`home-${code}`)) ?? root.lang;
    root.dataset.language = root.lang;
    const position = lastPosition();
    const isHome = !position && (query.get("page") === "home" || [...query.keys()].every((name) => name === "lang"));
    const ready = document.getElementById(`${isHome ? "home" : "waiting"}-${root.lang}`);
    const main = document.querySelector("main");
    if (main && ready) main.outerHTML = (position?.html ?? ready.innerHTML).replaceAll("<img ", '<img loading="lazy" ');
    if (!isHome && !position?.html) document.querySelector("main")?.setAttribute("aria-busy", "true");
  }

  const early = new AbortController();
  /** @type {SubmitEvent | undefined} */
  let tap;
  /** @param {SubmitEvent} event */
  const hold = (event) => {
    event.preventDefault();
    tap ??= event;
    document.querySelector("main")?.setAttribute("aria-busy", "true");
  };
  addEventListener("submit", hold, { signal: early.signal });

  const script = "./scripts/page.js";
  const start = () =>
    import(script).then(
      (/** @type {typeof import("../page.js")} */ page) => {
        early.abort();
        page.start(tap);
      },
      () => {
        const words = JSON.parse(document.getElementById("words")?.textContent ?? "")[root.dataset.language ?? ""];
        document.querySelector("#notice p")?.append(root.dataset.host === "site" ? words.engine : words.server);
        document.getElementById("notice")?.removeAttribute("hidden");
        document.querySelector("main")?.removeAttribute("aria-busy");
      },
    );
  // The art, the fonts and the other scripts come after the first paint, which they would delay. A hidden tab has none.
  new Promise((painted) => {
    new PerformanceObserver(painted).observe({ type: "paint", buffered: true });
    setTimeout(painted, 300);
  }).then(() => {
    root.dataset.painted = "";
    start();
  });
}
