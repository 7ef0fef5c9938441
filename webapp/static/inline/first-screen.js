// Shows a screen before any other file has loaded, and keeps a tap until page.js takes over. Inlined in the document.
if (!document.documentElement.hasAttribute("data-outdated")) {
  const root = document.documentElement;
  const query = new URLSearchParams(location.search);

  /**
   * Returns the value that preferences.js stored under a key, or null.
   * @param {string} key
   */
  const storedValue = (key) => {
    try {
      return localStorage.getItem(`maurice-${key}`);
    } catch {
      return null;
    }
  };

  /**
   * Returns the cached screen of the game that this address leads to, or null. Its HTML is left out if it is of another
   * version or language, to which it is of no use.
   */
  const lastPosition = () => {
    try {
      const last = JSON.parse(storedValue("position") ?? "");
      const isRequested = location.search ? location.search === last.address : last.resumable;
      const isCompatible = last.version === root.dataset.version && last.language === root.dataset.language;
      return isRequested ? { html: isCompatible ? last.html : null } : null;
    } catch {
      return null;
    }
  };

  if (root.dataset.host === "site") {
    const preferences = [query.get("lang"), storedValue("language"), ...navigator.languages];
    const codes = preferences.map((preference) => preference?.slice(0, 2).toLowerCase());
    root.lang = codes.find((code) => document.getElementById(`home-${code}`)) ?? root.lang;
    root.dataset.language = root.lang;
    const position = lastPosition();
    const isHome = !position && (query.get("page") === "home" || [...query.keys()].every((name) => name === "lang"));
    const template = document.getElementById(`${isHome ? "home" : "waiting"}-${root.lang}`);
    const main = document.querySelector("main");
    if (main && template)
      main.outerHTML = (position?.html ?? template.innerHTML).replaceAll("<img ", '<img loading="lazy" ');
    if (!isHome && !position?.html) document.querySelector("main")?.setAttribute("aria-busy", "true");
  }

  const earlyListener = new AbortController();
  /** @type {SubmitEvent | undefined} */
  let pendingSubmit;
  /**
   * Keeps the first submitted form for page.js, and marks the page as busy.
   * @param {SubmitEvent} event
   */
  const deferSubmit = (event) => {
    event.preventDefault();
    pendingSubmit ??= event;
    document.querySelector("main")?.setAttribute("aria-busy", "true");
  };
  addEventListener("submit", deferSubmit, { signal: earlyListener.signal });

  const script = "./scripts/page.js";
  const loadPageScript = () =>
    import(script).then(
      (/** @type {typeof import("../page.js")} */ page) => {
        earlyListener.abort();
        page.start(pendingSubmit);
      },
      () => {
        const words = JSON.parse(document.getElementById("words")?.textContent ?? "")[root.dataset.language ?? ""];
        document.querySelector("#notice p")?.append(root.dataset.host === "site" ? words.engine : words.server);
        document.getElementById("notice")?.removeAttribute("hidden");
        document.querySelector("main")?.removeAttribute("aria-busy");
      },
    );
  // The art, the fonts and the other scripts come after the first paint, which they would delay. A hidden tab has none.
  new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
    setTimeout(resolve, 300);
  }).then(() => {
    root.dataset.painted = "";
    loadPageScript();
  });
}
